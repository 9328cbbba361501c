package dev.reviewloop.internal.selection.selector;

import dev.reviewloop.internal.signals.ReadTurn;
import dev.reviewloop.internal.text.Hashes;
import dev.reviewloop.internal.text.LongTable;
import dev.reviewloop.internal.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The words that a window's users write, learned from a sample. It tells the odd from the alike.
 */
public final class Wording {
  private static final int OPENING = 1000;
  static final int FEWEST_WORDS = 4;
  // In a smaller sample nearly every word is new.
  static final int SMALLEST_SAMPLE = 50;

  /** The words of a turn that say what it is about. */
  record Gist(Words message, long answer) {
    static Gist of(ReadTurn read) {
      String text = read.turn().message();
      Words message =
          (text.length() <= OPENING ? read.message() : Words.of(text.substring(0, OPENING)))
              .withoutNumbers();
      // "Yes" or "and tomorrow?" is the same turn only if it got the same answer.
      return new Gist(
          message,
          message.size() < FEWEST_WORDS ? read.answer().withoutNumbers().fingerprint() : 0);
    }
  }

  private final LongTable familiar = new LongTable(4096);
  private final Set<Long> sampledGroups = new HashSet<>();
  private final int sampleSize;

  Wording(List<Gist> gists) {
    Set<Long> seen = new HashSet<>();
    for (Gist gist : gists) {
      gist.message()
          .forEach(
              word -> {
                if (!seen.add(word)) {
                  familiar.add(word);
                }
              });
    }
    gists.forEach(gist -> sampledGroups.add(profile(gist).group()));
    sampleSize = gists.size();
  }

  /**
   * How a turn is worded.
   *
   * @param group shared by turns that differ only in case, punctuation, order, numbers or a few
   *     rare words such as names
   * @param unfamiliar whether most of its words are rare in the window
   */
  public record Profile(long group, boolean unfamiliar) {}

  Profile profile(ReadTurn turn) {
    return profile(Gist.of(turn));
  }

  private Profile profile(Gist gist) {
    Words all = gist.message();
    Words common = all.among(familiar);
    int rare = all.size() - common.size();
    Words telling = 5 * rare <= all.size() ? common : all;
    return new Profile(
        Hashes.mix(telling.fingerprint()) + gist.answer(),
        sampleSize >= SMALLEST_SAMPLE && all.size() >= FEWEST_WORDS && 2 * rare > all.size());
  }

  /** The groups of the sample, which include every group that is a fair part of the window. */
  Set<Long> sampledGroups() {
    return sampledGroups;
  }
}
