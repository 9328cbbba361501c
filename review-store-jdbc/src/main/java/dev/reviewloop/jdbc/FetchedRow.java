package dev.reviewloop.jdbc;

import dev.reviewloop.internal.capability.FetchedTurn;
import dev.reviewloop.store.StoreException;
import dev.reviewloop.store.TurnSummary;
import dev.reviewloop.turn.Thumb;
import dev.reviewloop.turn.Turn;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The cells of {@link TurnRow#COLUMNS}, which can be parsed once their result has moved on. */
final class FetchedRow implements FetchedTurn {
  final Instant at;
  final long arrival;
  final @Nullable String digest;
  private final @Nullable String id;
  private final Optional<String> conversationId;
  private final @Nullable String userId;
  private final @Nullable String intent;
  private final boolean handoff;
  private final @Nullable Double value;
  private final @Nullable String feedback;
  private final String body;
  private @Nullable String instructions;

  FetchedRow(ResultSet row, TextCells texts) throws SQLException {
    id = texts.read(row, 1);
    conversationId = Optional.ofNullable(texts.read(row, 2));
    at = Micros.toInstant(row.getLong(3));
    userId = texts.read(row, 4);
    intent = texts.read(row, 5);
    handoff = row.getBoolean(6);
    value = value(row, 7);
    feedback = texts.read(row, 8);
    body = texts.required(row, 9);
    arrival = row.getLong(10);
    digest = texts.read(row, 11);
  }

  /** Reads a row whose next column is {@link Instructions#textUnlessAmong} those known. */
  static FetchedRow withInstructions(ResultSet row, TextCells texts, Map<String, String> known)
      throws SQLException {
    var fetched = new FetchedRow(row, texts);
    String digest = fetched.digest;
    if (digest != null) {
      String text = known.containsKey(digest) ? known.get(digest) : texts.read(row, 12);
      if (text == null) {
        throw StoreException.refused("A row of review_instructions is missing", null);
      }
      fetched.instructions = text;
    }
    return fetched;
  }

  /** Reads a row of {@link TurnRow#SUMMARY_COLUMNS}. */
  static TurnSummary summary(ResultSet row, TextCells texts) throws SQLException {
    return TurnSummary.of(
        texts.required(row, 1),
        Micros.toInstant(row.getLong(2)),
        row.getInt(3),
        value(row, 4),
        texts.read(row, 5));
  }

  @Override
  public Optional<String> conversationId() {
    return conversationId;
  }

  @Override
  public long characters() {
    return body.length();
  }

  @Override
  public Turn parse() {
    return parse(instructions);
  }

  /** Takes the text that has the row's {@link #digest}. */
  Turn parse(@Nullable String text) {
    TurnBody parsed = BodyReader.read("review_turn", body, TurnBody::read);
    parsed
        .turn()
        .id(id)
        .conversationId(conversationId.orElse(null))
        .at(at)
        .userId(userId)
        .intent(intent)
        .handoff(handoff)
        .value(value)
        .feedback(feedback == null ? null : Thumb.valueOf(feedback));
    return text == null ? parsed.turn().build() : parsed.withInstructions(text);
  }

  private static @Nullable Double value(ResultSet row, int column) throws SQLException {
    double value = row.getDouble(column);
    return row.wasNull() ? null : value;
  }
}
