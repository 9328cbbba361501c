package dev.reviewloop.internal.grounding;

import dev.reviewloop.internal.text.TextWords;
import dev.reviewloop.internal.text.Words;
import java.lang.Character.UnicodeScript;
import java.util.EnumSet;

/** A language in Latin letters, told by common words that the others do not have. */
public enum Language {
  ENGLISH("the and is are you your of to it that with for this was we have be can not at on in"),
  SPANISH("el los las es y su sus del una con pero muy usted hay al sin lo la le un fue hoy"),
  PORTUGUESE("não você os da dos das uma com em foi seu sua são ao na um pelo pela tem meu"),
  FRENCH("le la les des est vous et une pour dans pas nous du au sur avec sont ne il je"),
  GERMAN("der die das und ist sie nicht ein eine mit für wir den dem von zu ich sind auf im"),
  ITALIAN("il la le gli di che non per sono della è del con una alla nel ho più"),
  DUTCH("het een van en niet je wij zijn voor op uw ik dat met naar"),
  UNKNOWN("");

  private static final int SAMPLE = 400;
  private static final int FEW = 6;

  @SuppressWarnings("ImmutableEnumChecker") // Words never change.
  private final Words markers;

  Language(String markers) {
    this.markers = Words.of(markers);
  }

  /** Returns the language that has more of its words in the text than any other has. */
  public static Language of(TextWords words) {
    Language best = UNKNOWN;
    int most = 0;
    for (Language language : values()) {
      int count = words.shared(language.markers);
      if (count >= most) {
        best = count > most ? language : UNKNOWN;
        most = count;
      }
    }
    // One word among many is likelier part of a name, such as Los Angeles.
    return most > 1 || words.first(FEW + 1).size() <= FEW ? best : UNKNOWN;
  }

  /** Whether a text may be English, Spanish, Portuguese or Korean, which the word lists cover. */
  public static boolean isListed(String text, Words words) {
    return switch (script(text)) {
      case LATIN -> EnumSet.of(ENGLISH, SPANISH, PORTUGUESE, UNKNOWN).contains(of(words));
      case HANGUL, UNKNOWN -> true;
      default -> false;
    };
  }

  /** Whether two texts are surely in different languages. */
  static boolean differ(String one, TextWords oneWords, String other, Words otherWords) {
    UnicodeScript oneScript = script(one);
    UnicodeScript otherScript = script(other);
    if (oneScript == UnicodeScript.UNKNOWN || otherScript == UnicodeScript.UNKNOWN) {
      return false;
    }
    if (oneScript != otherScript) {
      return true;
    }
    Language first = of(oneWords);
    Language second = of(otherWords);
    return first != UNKNOWN && second != UNKNOWN && first != second;
  }

  /** Texts in other scripts are full of Latin names, so a fifth of the letters decides. */
  private static UnicodeScript script(String text) {
    int latin = 0;
    int others = 0;
    UnicodeScript other = UnicodeScript.UNKNOWN;
    for (int at = 0; at < Math.min(text.length(), SAMPLE); at++) {
      char c = text.charAt(at);
      if (Character.isLetter(c) && c < 0x250) {
        latin++;
      } else if (Character.isLetter(c)) {
        others++;
        // Japanese is told from Chinese by its kana.
        if (other == UnicodeScript.UNKNOWN || other == UnicodeScript.HAN) {
          other = UnicodeScript.of(c);
        }
      }
    }
    if (4 * others < latin) {
      return UnicodeScript.LATIN;
    }
    return other == UnicodeScript.KATAKANA ? UnicodeScript.HIRAGANA : other;
  }
}
