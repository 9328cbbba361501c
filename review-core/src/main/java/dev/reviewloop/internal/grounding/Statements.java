package dev.reviewloop.internal.grounding;

import dev.reviewloop.internal.text.TextWords;
import dev.reviewloop.internal.text.WordPlaces;
import dev.reviewloop.internal.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A source's clauses. A long source's sentences are each cut into them when first needed. */
final class Statements {
  private record Sentence(int end, List<Clause> clauses) {}

  private final String text;
  private final TextWords words;
  private final NavigableMap<Integer, Sentence> byStart = new TreeMap<>();
  private @Nullable List<Clause> all;

  Statements(String text, TextWords words) {
    this.words = words;
    this.text = text;
  }

  /** Returns at least the clauses that have so many words of a topic. */
  List<Clause> sharing(Words topic, int needed) {
    if (!(words instanceof WordPlaces places)) {
      return all();
    }
    // Such a clause lacks only a few of the words, so it has one among that many and one more.
    List<int[]> starts = new ArrayList<>();
    for (int i = 0; i < topic.size(); i++) {
      if (places.isOverused()) {
        return all();
      }
      starts.add(places.startsOf(topic.get(i)));
    }
    starts.sort(Comparator.comparingInt(each -> each.length));
    int[] rarest =
        starts.stream().limit(topic.size() - needed + 1).flatMapToInt(Arrays::stream).toArray();
    Arrays.sort(rarest);
    List<Clause> found = new ArrayList<>();
    int at = 0;
    for (int start : rarest) {
      for (at = Math.max(at, start); at <= start + places.slack(); ) {
        Sentence sentence = sentenceAt(at);
        found.addAll(sentence.clauses());
        at = sentence.end();
      }
    }
    return found;
  }

  private List<Clause> all() {
    if (all == null) {
      all = Clause.in(text);
    }
    return all;
  }

  private Sentence sentenceAt(int at) {
    Map.Entry<Integer, Sentence> known = byStart.floorEntry(at);
    if (known != null && at < known.getValue().end()) {
      return known.getValue();
    }
    int start = at;
    while (start > 0 && !Clause.endsSentence(text, start - 1)) {
      start--;
    }
    int last = at;
    while (last < text.length() - 1 && !Clause.endsSentence(text, last)) {
      last++;
    }
    var sentence = new Sentence(last + 1, Clause.in(text.substring(start, last + 1)));
    byStart.put(start, sentence);
    return sentence;
  }
}
