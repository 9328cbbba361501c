package dev.reviewloop.internal.check;

/** Makes text that every database stores and returns unchanged. */
public final class StorableText {
  private static final char REPLACEMENT = '\uFFFD';

  private StorableText() {}

  /** Returns {@code text}, with U+FFFD in place of each NUL and lone surrogate. */
  public static String of(String text) {
    // A loop this plain is compiled to much faster code, and nearly all texts end it.
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == 0 || Character.isSurrogate(c)) {
        return mend(text, i);
      }
    }
    return text;
  }

  private static String mend(String text, int from) {
    char[] mended = null;
    for (int i = from; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c != 0 && !Character.isSurrogate(c)) {
        continue;
      }
      if (i + 1 < text.length() && Character.isSurrogatePair(c, text.charAt(i + 1))) {
        i++;
        continue;
      }
      if (mended == null) {
        mended = text.toCharArray();
      }
      mended[i] = REPLACEMENT;
    }
    return mended == null ? text : new String(mended);
  }
}
