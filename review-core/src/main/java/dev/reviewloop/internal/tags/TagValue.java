package dev.reviewloop.internal.tags;

import com.google.auto.value.AutoValue;
import dev.reviewloop.verdict.Tag;
import java.util.List;

/** Makes a {@link Tag}. */
@AutoValue
abstract class TagValue implements Tag {
  static Tag of(String name, String description, int revision, List<String> formerNames) {
    return new AutoValue_TagValue(name, description, revision, List.copyOf(formerNames));
  }
}
