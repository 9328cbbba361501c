package dev.reviewloop.cli;

import dev.reviewloop.cli.terminal.Table;
import dev.reviewloop.cli.terminal.TerminalText;
import dev.reviewloop.incident.Incident;
import dev.reviewloop.incident.IncidentRequest;
import dev.reviewloop.internal.json.IncidentJson;
import dev.reviewloop.limit.Listing;
import dev.reviewloop.turn.Turn;
import java.io.PrintWriter;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/** Incidents and their turns, for a terminal. */
final class IncidentText {
  private static final int TITLE_COLUMNS = 36;

  private IncidentText() {}

  static void announce(String done, Incident incident, Output output) {
    output.result(
        IncidentJson.write(incident),
        done
            + incident.id()
            + ". It matches "
            + Output.count(incident.turns(), "turn")
            + " in "
            + Output.count(incident.conversations(), "conversation")
            + ", from "
            + time(incident.request().from())
            + ". Seats: "
            + incident.seats()
            + " drawn, "
            + incident.reviewedSeats()
            + " reviewed."
            + advice(incident));
  }

  private static String advice(Incident incident) {
    return incident.isOpen() && incident.openSeats() == 0 && incident.unseatedTurns() > 0
        ? " Without a seat: "
            + Output.count(incident.unseatedTurns(), "turn")
            + ". They wait for the next queue, or for 'review incident add-seats "
            + incident.id()
            + " N' if today has one."
        : "";
  }

  static void printTurns(Listing<Turn> turns, PrintWriter out) {
    var table = new Table("Time", "Turn", "Message");
    for (Turn turn : turns.items()) {
      table.row(time(turn.at()), turn.id(), TerminalText.shorten(turn.message(), TITLE_COLUMNS));
    }
    print(table, turns, "turn", out);
  }

  static void print(Listing<Incident> incidents, PrintWriter out) {
    var table =
        new Table(
                "Id",
                "Status",
                "Title",
                "From",
                "To",
                "Turns",
                "Conversations",
                "Seats",
                "Reviewed")
            .alignRight(0, 5, 6, 7, 8);
    for (Incident incident : incidents.items()) {
      IncidentRequest request = incident.request();
      table.row(
          incident.id(),
          incident.isOpen() ? "open" : "closed",
          TerminalText.shorten(request.title(), TITLE_COLUMNS),
          time(request.from()),
          time(request.to()),
          incident.turns(),
          incident.conversations(),
          incident.seats(),
          incident.reviewedSeats());
    }
    print(table, incidents, "incident", out);
  }

  private static void print(Table table, Listing<?> rows, String noun, PrintWriter out) {
    if (!rows.items().isEmpty()) {
      table.print(out);
    }
    out.println("Showing " + rows.items().size() + " of " + Output.count(rows.total(), noun) + ".");
  }

  private static String time(Optional<Instant> time) {
    return time.map(at -> at.truncatedTo(ChronoUnit.SECONDS).toString()).orElse("-");
  }
}
