package dev.reviewloop.privacy;

import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The shapes of personal numbers, and of the numbers that only look like them. Each takes its
 * matches from those after it. Every pattern is bounded in length, or starts once in a word.
 */
final class NumberShapes {
  /** The mask of a shape that is left in the text. */
  static final String NONE = "";

  record Shape(String mask, Pattern pattern, BiPredicate<ReadableText, MatchResult> isReal) {
    Shape(String mask, String pattern, BiPredicate<ReadableText, MatchResult> isReal) {
      // Rules out most places before the dearer look at what precedes them.
      this(
          mask,
          Pattern.compile(
              "(?=[\\d(+a-fA-Fx-zX-Z])(?!(?<=\\d)\\d|(?<=[a-zA-Z])[a-zA-Z](?!\\d))" + pattern),
          isReal);
    }
  }

  private static final Pattern NOT_LETTER_OR_DIGIT = Pattern.compile("[^\\p{L}\\p{N}]");
  // Not \b: in Korean a particle follows a number with no space.
  private static final String START = "(?<![A-Za-z0-9])";
  private static final String END = "(?![A-Za-z0-9])";
  private static final String NO_FRACTION = "(?<!\\d\\.)(?<!(?<!\\d)0,)";
  private static final String PHONE_WORD =
      "(?i:tel|phone|fono|fon|fone|mobile?|mob|m[oó]vil|cell?|celular|handy|fax|call|sms|whatsapp|msisdn|contact|number)";
  // A number may touch a word, but not a code such as A123456789.
  private static final String AFTER_WORD =
      "(?:" + START + "|(?<=[A-Za-z])(?:(?<=[A-Za-z][a-z]{2})|(?<=" + PHONE_WORD + ")))";
  private static final String BEFORE_WORD = "(?:" + END + "|(?=[A-Za-z]{3}|[xX] ?\\d))";
  private static final String GAP = "(?: ?[-./] ?| {1,2})";
  private static final String CARD_GAP = "(?: ?[-./_+] ?|\\s{1,3})";
  private static final String ISSUER = "(?=[3-6]|2[2-7])";
  private static final String DAY = "(?:0?[1-9]|[12]\\d|3[01])";
  private static final String YEAR = "(?:19|20)\\d\\d";
  private static final String MONTH_DAY = "(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\\d|3[01])";

  private static final Pattern NOT_A_PHONE =
      Pattern.compile("[1-9]\\d*\\.\\d+|0\\.\\d+|(?:" + YEAR + "\\D+)+" + YEAR);
  private static final String TIME_KEY =
      "(?:(?i:time|(?<![a-z])(?:date|ts|exp|iat|nbf|ms|end)|created|updated|modified|expir(?:e|y|ation)|since|until|start|second|milli)"
          + "|[a-z](?:Date|Ts|Ms|At)|(?<![A-Za-z])at)(?i:s?(?:_?(?:on|utc))?)[\"']? ?[:=]";
  // Only punctuation, or the earlier times of a list, may come between.
  private static final Pattern AFTER_TIME_WORD =
      Pattern.compile(
          "(?:(?i:timestamp|epoch|unix)\\w*+(?: (?:time|is|of))?|"
              + TIME_KEY
              + ")(?:[\\s\"':=(\\[]|\\d{10,13}\"?,)*+$");
  private static final Pattern AFTER_PHONE_WORD =
      Pattern.compile("(?:" + PHONE_WORD + "\\w*+|\"(?:to|from))[^\\p{L}]*+$");
  private static final Pattern SECONDS_IN_JSON = Pattern.compile("\": ?1[5-9]\\d{8}$");

  private static final String DATE =
      "(?<!\\d)(?<!\\d[-./])(?:%1$s([-./])%2$s\\1%2$s|%2$s([-./])%2$s\\2%1$s)(?!\\d)"
          .formatted(YEAR, DAY);
  private static final String TIME_OF_DAY =
      "(?<![\\d:])(?:[01]?\\d|2[0-4]):[0-5]\\d(?::[0-5]\\d(?:[.,]\\d{1,9})?)?(?![-.]?\\d)";
  private static final String EXPIRY =
      "(?<![\\d/+])(?<!\\d[-.])(?:0[1-9]|1[0-2])/(?:20)?[2-4]\\d(?![-./]?\\d| \\d\\d )";
  private static final String DECIMAL =
      "(?<![\\d.])(?:0|[1-9]\\d{0,7})\\.(?:\\d{1,2}|\\d{5,}+)(?!\\.?\\d)";

  // In these, ~ is a gap between groups.
  private static final String ANY_ISSUERS_CARD =
      "(?<!\\+)(?:\\d{13,19}|\\d{4}(?:[ -]\\d{4}){3}|\\d{4}[ -]\\d{6}[ -]\\d{4,5})";
  // Any punctuation may part a card's groups, but not those of a longer list or of a JSON array.
  private static final String PUNCTUATED_CARD =
      "(?<![\\d\\[]|\\[ |\\d{4}%1$s)%2$s\\d{4}(%1$s)(?:\\d{4}%3$s\\d{4}%3$s\\d{4}|\\d{6}%3$s\\d{4,5})(?!\\d)"
          .formatted("[\\s\\p{Punct}、&&[^\"']]{1,5}", ISSUER, "(?:\\1|[, ]{1,2})");
  // As a spreadsheet formats a number.
  private static final String CARD_IN_THOUSANDS =
      "(?<![\\d\\[]|\\d[,.])%s(?:\\d[,.])?\\d{3}(?:[,.]\\d{3}){4}(?![,.]?\\d{3}|\\d)"
          .formatted(ISSUER);
  private static final String NORTH_AMERICAN =
      "(?:(?:\\+|%s(?:00)?)1~?|(?<!\\d[-./]|\\+|\\+\\d{1,3} ))(?:\\([2-9]\\d\\d\\)~?|%s[2-9]\\d\\d~)\\d{3}~\\d{4}"
          .formatted(START, AFTER_WORD);
  private static final String INTERNATIONAL =
      "(?:\\(\\+\\d{1,3}\\)|\\+ ?\\d|%s00[1-9]\\d{0,2}(?= ))(?:~?(?:\\(\\d{1,4}\\)|\\d)){4,12}~?\\d\\d(?!\\d)"
          .formatted(START + NO_FRACTION);
  private static final String SLASH_AFTER_AREA =
      "\\(?0\\d{1,4}\\)?(?: ?/ ?| - )\\d{2,8}(?:[ -]\\d{2,5}){0,3}";
  private static final String ONE_RUN =
      "\\d{9,15}(?:%1$s|(?=[xX] ?\\d{1,5}%1$s|ext))(?![-. ]\\d)".formatted(END);
  // A Brazilian mobile's 9 may stand alone.
  private static final String IN_GROUPS =
      "(?:(?:%s\\d )?\\(\\d{1,5}\\)[ -]?(?:9 )?|%s(?:\\d\\d 9 )?)\\d{1,5}(?:[ .-]?\\d{2,5}){1,5}"
          .formatted(START, AFTER_WORD + NO_FRACTION);

  static final List<Shape> ALL =
      List.of(
          left(START + "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}" + END),
          // A hash or an id in hexadecimal.
          left(START + "(?=[a-fA-F]*+\\d++[a-fA-F]++\\d)\\p{XDigit}{20,}+" + END),
          // Milli-, micro- and nanoseconds since 1970, from 2001 to 2039. No card starts so.
          left("(?<![\\d+])(?:1\\d|2[01])\\d{11}(?:\\d{3}){0,2}(?!\\d)"),
          new Shape(
              NONE, "(?<![\\d+])(?:[12]\\d{9}|\\d{12,13})(?!\\d)", NumberShapes::isCalledATime),
          left(START + YEAR + MONTH_DAY + "[-_ T]?(?:[01]\\d|2[0-3])[0-5]\\d[0-5]\\d(?!\\d)"),
          // Known issuers and usual groupings first, so that a number beside a card is no part of
          // it.
          card(NO_FRACTION + "(?<![\\d+])" + ISSUER + "\\d{13,19}(?!\\d)"),
          card("(?<!\\d)" + ISSUER + "\\d{4}(?:~\\d{4}){3}(?!\\d)"),
          card(
              "(?<![\\d+])"
                  + ISSUER
                  + "(?:\\d{4}~\\d{6}~\\d{4,5}|\\d{8}~\\d{8}|\\d{6}~\\d{13})(?!\\d)"),
          card("(?<!\\d)" + ISSUER + "\\d{4}(?:~\\d{4}){3}~\\d{1,3}(?!\\d)"),
          card("(?<![\\d+])(?<!\\d[ -])" + ISSUER + "\\d{4}(?:~\\d{4}){2}~\\d{1,3}(?!\\d)"),
          card(START + NO_FRACTION + ANY_ISSUERS_CARD + END),
          card("(?<![\\d+])(?<!\\d[ .-])" + ISSUER + "\\d(?:[ -]?\\d){14,15}(?![ .-]?\\d)"),
          card(PUNCTUATED_CARD),
          card(CARD_IN_THOUSANDS),
          id("\\d\\d" + MONTH_DAY + "(?: ?- ?| )?[1-8]\\d{6}", found -> true),
          id("\\d{3}\\.\\d{3}\\.\\d{3}-\\d\\d", found -> true),
          id("\\d{9}-?\\d\\d", CheckDigits::isCpf),
          id("(?i:(?:\\d\\d|[XYZ][ -]?\\d)\\.?\\d{3}\\.?\\d{3}[ -]?[A-Z])", CheckDigits::isDni),
          left(DATE),
          left(TIME_OF_DAY),
          left(EXPIRY),
          phone(NORTH_AMERICAN + BEFORE_WORD, 10),
          phone("(?<!\\d)" + INTERNATIONAL, 8),
          left(DECIMAL),
          phone(AFTER_WORD + NO_FRACTION + SLASH_AFTER_AREA + BEFORE_WORD, 9),
          phone(START + NO_FRACTION + "\\d{10,25}(?!\\.\\d)" + END, 10),
          phone(AFTER_WORD + NO_FRACTION + ONE_RUN, 9),
          phone(IN_GROUPS + BEFORE_WORD, 9));

  private NumberShapes() {}

  /** Returns a number as it is compared, however it was spaced. */
  static String bare(String text) {
    return NOT_LETTER_OR_DIGIT.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
  }

  private static Shape left(String pattern) {
    return new Shape(NONE, pattern, (text, match) -> true);
  }

  private static Shape card(String pattern) {
    return new Shape(
        "[card]",
        pattern.replace("~", CARD_GAP),
        (text, match) -> CheckDigits.passesLuhn(bare(match.group())));
  }

  private static Shape id(String pattern, Predicate<String> isReal) {
    return new Shape(
        "[id]",
        "(?="
            + pattern
            + ")(?:"
            + AFTER_WORD
            + "|(?<=CPF|DNI|NIE))(?<!\\+)"
            + NO_FRACTION
            + pattern
            + END,
        (text, match) -> isReal.test(bare(match.group())));
  }

  private static Shape phone(String pattern, int fewestDigits) {
    return new Shape(
        "[phone]",
        pattern.replace("~", GAP),
        (text, match) ->
            bare(match.group()).length() >= fewestDigits
                && !NOT_A_PHONE.matcher(match.group()).matches()
                && !isPartOfACode(text, match));
  }

  /** Digits in one run after letters, as in order123456789, unless the letters speak of a phone. */
  private static boolean isPartOfACode(ReadableText text, MatchResult match) {
    return match.group().chars().allMatch(Character::isDigit)
        && text.before(match.start(), 1).matches("[A-Za-z]")
        && !AFTER_PHONE_WORD.matcher(text.before(match.start(), 12)).find();
  }

  /** Ten digits may be seconds since 1970 or a phone, and only what comes before them tells. */
  private static boolean isCalledATime(ReadableText text, MatchResult match) {
    String before = text.before(match.start(), 60);
    return !AFTER_PHONE_WORD.matcher(before).find()
        && (AFTER_TIME_WORD.matcher(before).find()
            || SECONDS_IN_JSON.matcher(text.before(match.end(), 13)).find());
  }
}
