package dev.reviewloop.tree.internal.answer;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a text of any length into known names, other words and pauses. Immutable. */
public final class Terms {
  private static final Pattern MINUS = Pattern.compile("(?<![\\p{L}\\p{N}])-\\d");

  private final List<Choice> choices = new ArrayList<>();

  public Terms(Map<String, ? extends List<String>> namesByMeaning) {
    namesByMeaning.forEach(
        (meaning, names) -> {
          List<List<String>> words = names.stream().map(name -> new Message(name).words()).toList();
          if (meaning.isBlank() || words.contains(List.<String>of())) {
            throw new IllegalArgumentException("a meaning and each of its names need a word");
          }
          choices.add(new Choice(meaning, meaning, words));
        });
  }

  /** Gives each term's meaning and text, in order. */
  public void read(String text, BiConsumer<String, String> reader) {
    int start = 0;
    for (Matcher pause = Message.PAUSE.matcher(text); pause.find(); start = pause.end()) {
      readClause(text.substring(start, pause.start()), reader);
      reader.accept("", pause.group());
    }
    readClause(text.substring(start), reader);
  }

  private void readClause(String text, BiConsumer<String, String> reader) {
    var clause = new Message(text, Integer.MAX_VALUE);
    int next = 0;
    for (Names.Match match : Names.in(clause, choices)) {
      for (; next < match.from(); next++) {
        reader.accept("", written(clause, next, next + 1));
      }
      reader.accept(match.choice().label(), written(clause, match.from(), match.to()));
      next = match.to();
    }
    for (; next < clause.size(); next++) {
      reader.accept("", written(clause, next, next + 1));
    }
  }

  private static String written(Message clause, int from, int to) {
    int start = clause.at(from).start();
    boolean negative =
        start > 0
            && MINUS
                .matcher(clause.text())
                .region(start - 1, start + 1)
                .useTransparentBounds(true)
                .lookingAt();
    return clause.text().substring(negative ? start - 1 : start, clause.at(to - 1).end());
  }
}
