package dev.reviewloop.tree.internal.answer;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads the answer to a yes-or-no question. It is a yes only if every word is accounted for, so a
 * wording that nobody thought of costs one more question, and never an action.
 */
public final class YesOrNo {
  /** What a message or a phrase says. */
  public enum Meaning {
    YES,
    NO,
    /** It starts with a no, and goes on to something else. */
    NO_AND_MORE,
    DOUBT,
    NOTHING
  }

  private static final Phrases<Boolean> HAVING = Vocabulary.phrases("having");
  private static final Phrases<Boolean> UNDOING = Vocabulary.phrases("undoing");
  private static final Phrases<Boolean> KEEPING = Vocabulary.phrases("keeping");
  private static final Phrases<Boolean> PRAISE = Vocabulary.phrases("praise");
  private static final Phrases<Boolean> THANKS = Vocabulary.phrases("thanks");
  private static final Phrases<Boolean> PLEASANTRY = Vocabulary.phrases("praise", "polite");
  private static final Phrases<Meaning> BUILT_IN =
      new Phrases<Meaning>()
          .addAll(Vocabulary.list("polite"), Meaning.NOTHING)
          .addAll(List.of("not", "didnt", "isnt", "cant", "wont", "안", "못"), Meaning.DOUBT)
          .addAll(Vocabulary.list("yes"), Meaning.YES)
          .addAll(Vocabulary.list("no"), Meaning.NO)
          .addAll(Vocabulary.list("doubt"), Meaning.DOUBT);
  // These also open a sentence, as "well" does: "Bueno, no."
  private static final Set<String> OPENERS = Set.of("bueno", "ok", "okay", "그럼", "어");
  private static final Pattern KOREAN_DONT = Pattern.compile("(하지)(마|말)");
  // Without its accent, "si" is "if" before a verb that is no command: "si cancelo", but not
  // "si cancelalo".
  private static final Pattern SPANISH_IF =
      Pattern.compile("(?iu)\\bsi +(\\p{L}+(?:o|[ae]s|mos|[ae]n))(?<![ar]lo|[ar]l[oa]s)(?!\\p{L})");
  // A message that trails off, or ends as a Korean question does.
  private static final Pattern UNDECIDED = Pattern.compile("(\\.\\.|까요?|나요)\\s*$");

  private final Phrases<Meaning> own;

  /** Takes further ways of saying yes and no, which come before the built-in ones. */
  public YesOrNo(List<String> yes, List<String> no) {
    this.own = new Phrases<Meaning>().addAll(yes, Meaning.YES).addAll(no, Meaning.NO);
  }

  /** Whether a message says only that there is none, as "no tengo alergias" does. */
  public static boolean saysNone(Message message, Topic topic) {
    List<Mention> having =
        HAVING.in(message).stream()
            .map(found -> message.mention("", found.from(), found.to()))
            .toList();
    return new YesOrNo(List.of(), List.of()).read(message.without(having), topic) == Meaning.NO;
  }

  public static boolean opensWithNo(Message message) {
    return Vocabulary.NO.at(message, 0).isPresent();
  }

  public Meaning read(Message written, Topic topic) {
    var message = new Message(KOREAN_DONT.matcher(written.text()).replaceAll(" $1 $2"));
    Set<Meaning> said = EnumSet.noneOf(Meaning.class);
    boolean opensWithNo = false;
    boolean opener = false;
    boolean namesThing = false;
    int firstUnknown = -1;
    for (int i = 0; i < message.size(); ) {
      Optional<Phrases.Found<Meaning>> found = phraseAt(message, i);
      Meaning meaning = found.map(Phrases.Found::meaning).orElse(Meaning.NOTHING);
      if (found.isEmpty() && firstUnknown < 0 && !topic.has(message.word(i))) {
        firstUnknown = i;
      }
      namesThing |= found.isEmpty() && mayNameThing(message.word(i));
      if (i == 0 && meaning == Meaning.YES && OPENERS.contains(message.word(i))) {
        opener = true;
      } else {
        said.add(meaning);
      }
      opensWithNo |= meaning == Meaning.NO && message.sameClause(0, i);
      i = found.map(Phrases.Found::to).orElse(i + 1);
    }
    boolean no = said.contains(Meaning.NO);
    boolean yes = said.contains(Meaning.YES) || (opener && !no);
    if (yes == no || said.contains(Meaning.DOUBT)) {
      return Meaning.DOUBT;
    } else if (yes
        && (UNDECIDED.matcher(message.text()).find()
            || onlyThanks(message)
            || supposes(message, topic)
            || mayKeep(message, topic, namesThing))) {
      return Meaning.DOUBT;
    } else if (firstUnknown < 0) {
      return message.hasQuestionMark() ? Meaning.DOUBT : yes ? Meaning.YES : Meaning.NO;
    }
    return opensWithNo && !message.sameClause(0, firstUnknown)
        ? Meaning.NO_AND_MORE
        : Meaning.DOUBT;
  }

  /** "Great, thanks" may take the question for news, and end the conversation. */
  private boolean onlyThanks(Message message) {
    return PRAISE.isIn(message)
        && THANKS.isIn(message)
        && PLEASANTRY.cover(message).cardinality() == message.size()
        && !own.isIn(message);
  }

  private boolean supposes(Message message, Topic topic) {
    return !own.isIn(message)
        && SPANISH_IF
            .matcher(message.text())
            .results()
            .map(found -> Message.fold(found.group(1)))
            .anyMatch(word -> topic.has(word) && BUILT_IN.at(new Message(word), 0).isEmpty());
  }

  /** "Yes, I want the order" is no yes to cancelling it. */
  private boolean mayKeep(Message message, Topic topic, boolean namesThing) {
    return (namesThing || (KEEPING.isIn(message) && !own.isIn(message)))
        && UNDOING.isIn(topic.question())
        && !UNDOING.isIn(message);
  }

  /** Digits only pick among things, and short words are such as "do" and "you". */
  private static boolean mayNameThing(String word) {
    return word.chars().anyMatch(letter -> Language.isHangul((char) letter))
        || (word.length() > 3 && Character.isLetter(word.charAt(0)));
  }

  private Optional<Phrases.Found<Meaning>> phraseAt(Message message, int index) {
    Optional<Phrases.Found<Meaning>> builtIn = BUILT_IN.at(message, index);
    return own.at(message, index)
        .filter(found -> found.to() >= builtIn.map(Phrases.Found::to).orElse(0))
        .or(() -> builtIn);
  }
}
