package dev.reviewloop.internal.tags;

import dev.reviewloop.internal.check.Require;
import dev.reviewloop.internal.check.TagNames;
import dev.reviewloop.verdict.Tag;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One version of a tenant's tags. A change returns the next version, or this one if there is
 * nothing to do. Verdicts keep the names that they were stored with, and are read through this.
 */
public final class TagList {
  private static final int MOST_TAGS = 500;

  private final int version;
  private final List<Tag> tags;
  private final Map<String, Tag> byKey = new HashMap<>();

  TagList(int version, Collection<Tag> tags) {
    this.version = version;
    this.tags = tags.stream().sorted(Comparator.comparing(Tag::name, TagNames.ORDER)).toList();
    tags.forEach(tag -> namesOf(tag).forEach(name -> byKey.put(TagNames.key(name), tag)));
  }

  int version() {
    return version;
  }

  public List<Tag> tags() {
    return tags;
  }

  public Optional<Tag> find(String name) {
    return Optional.ofNullable(byKey.get(TagNames.key(name)));
  }

  /** Returns today's name for each of some names, once. An unknown one stays as it is. */
  public List<String> currentNames(List<String> names) {
    return names.stream().map(name -> find(name).map(Tag::name).orElse(name)).distinct().toList();
  }

  /** Adds the names that are unknown. No two of them may be spellings of each other. */
  public TagList adding(List<String> names, String description) {
    List<Tag> added =
        names.stream()
            .filter(name -> find(name).isEmpty())
            .map(name -> TagValue.of(name, description, version + 1, List.of()))
            .toList();
    Require.that(
        added.isEmpty() || tags.size() + added.size() <= MOST_TAGS,
        "tags must be among the " + MOST_TAGS + " that a tenant may have; merge some first");
    return added.isEmpty() ? this : replacing(List.of(), added);
  }

  public TagList editing(Tag tag, int revision, String name, String description) {
    if (tag.name().equals(name) && tag.description().equals(description)) {
      return this;
    }
    requireUnchanged(tag, revision);
    find(name)
        .ifPresent(
            other ->
                Require.that(
                    other.equals(tag),
                    "name is taken by the tag \"" + other.name() + "\"; merge the two instead"));
    return replacing(List.of(tag), List.of(next(name, description, namesOf(tag))));
  }

  public TagList merging(Tag tag, int revision, Tag into, int intoRevision) {
    requireUnchanged(tag, revision);
    requireUnchanged(into, intoRevision);
    String description = into.description().isEmpty() ? tag.description() : into.description();
    Tag merged = next(into.name(), description, Stream.concat(namesOf(into), namesOf(tag)));
    return replacing(List.of(tag, into), List.of(merged));
  }

  // A revision is the list's version, so one seen before a merge never fits the merged tag.
  private Tag next(String name, String description, Stream<String> names) {
    String key = TagNames.key(name);
    return TagValue.of(
        name,
        description,
        version + 1,
        names.filter(former -> !TagNames.key(former).equals(key)).distinct().toList());
  }

  private TagList replacing(List<Tag> old, List<Tag> added) {
    List<Tag> changed = new ArrayList<>(tags);
    changed.removeAll(old);
    changed.addAll(added);
    return new TagList(version + 1, changed);
  }

  private static void requireUnchanged(Tag tag, int revision) {
    if (tag.revision() != revision) {
      throw new ConcurrentModificationException(
          "The tag \"%s\" has changed since revision %s, and is now at revision %s"
              .formatted(tag.name(), revision, tag.revision()));
    }
  }

  private static Stream<String> namesOf(Tag tag) {
    return Stream.concat(tag.formerNames().stream(), Stream.of(tag.name()));
  }
}
