package dev.reviewloop.internal.recording;

import dev.reviewloop.internal.fields.Shape.Measure;
import dev.reviewloop.internal.fields.TurnFields;
import dev.reviewloop.turn.Turn;

/** Keeps a turn within its limit as JSON, by cutting the longest texts and lists first. */
final class TurnSize {
  static final String MARK = "…[truncated]";

  // Upper bounds for the names, punctuation and numbers around the texts.
  private static final int PER_TURN = 500;
  private static final int PER_ELEMENT = 80;
  private static final int PER_ENTRY = 6;
  private static final int WIDEST_CHARACTER = 6;

  private static final Measure AS_JSON = new Measure(TurnSize::jsonBytes, PER_ELEMENT, PER_ENTRY);

  private TurnSize() {}

  static Turn fit(Turn turn, int limit) {
    // The estimate counts two bytes a character and more around them, and reads no text.
    if (WIDEST_CHARACTER / 2 * HeapEstimate.of(turn) <= limit || fits(turn, limit)) {
      return turn;
    }
    int low = 0;
    int high = limit;
    while (low < high) {
      int length = low + (high - low + 1) / 2;
      if (fits(cut(turn, length), limit)) {
        low = length;
      } else {
        high = length - 1;
      }
    }
    return cut(turn, low);
  }

  private static Turn cut(Turn turn, int length) {
    return TurnTexts.map(turn, text -> cut(text, length), length / 16).toBuilder()
        .attribute("truncated", "true")
        .build();
  }

  private static String cut(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    return text.substring(0, Character.isLowSurrogate(text.charAt(length)) ? length - 1 : length)
        + MARK;
  }

  private static boolean fits(Turn turn, int limit) {
    return size(turn) <= limit;
  }

  private static long size(Turn turn) {
    long size = PER_TURN + TurnFields.TURN.size(turn, AS_JSON);
    // Input gives the instructions as an attribute too. They are stored once, and count once.
    String instructions = turn.instructions().orElse(null);
    return instructions != null && turn.attributes().containsValue(instructions)
        ? size - jsonBytes(instructions)
        : size;
  }

  private static long jsonBytes(String text) {
    long bytes = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\' || c == '\n' || c == '\r' || c == '\t') {
        bytes += 2;
      } else if (c < ' ') {
        bytes += WIDEST_CHARACTER;
      } else {
        bytes += c < 0x80 ? 1 : c < 0x800 || Character.isSurrogate(c) ? 2 : 3;
      }
    }
    return bytes;
  }
}
