package dev.reviewloop.cli;

import dev.reviewloop.cli.Invocation.IfMissing;
import dev.reviewloop.cli.Invocation.Workspace;
import dev.reviewloop.incident.Incident;
import dev.reviewloop.incident.IncidentRequest;
import dev.reviewloop.incident.Incidents;
import dev.reviewloop.internal.json.IncidentJson;
import dev.reviewloop.internal.json.TurnOutput;
import dev.reviewloop.limit.Listing;
import dev.reviewloop.turn.Turn;
import java.io.IOException;
import java.util.ConcurrentModificationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "incident",
    synopsisSubcommandLabel = "COMMAND",
    description = "Give the turns of an incident seats in the queue.")
final class IncidentCommand {
  @Mixin final AdminOption admin = new AdminOption();

  private final Invocation invocation;

  IncidentCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Command(name = "open", description = "Open an incident about the turns that meet every option.")
  void open(
      @Parameters(paramLabel = "TITLE", description = "What went wrong.") String title,
      @Mixin IncidentOptions conditions,
      @Option(
              names = "--extra-seats",
              paramLabel = "N",
              description = "Add seats to the day, rather than replace its weakest items.")
          int extraSeats)
      throws IOException {
    try (Workspace workspace = invocation.open(IfMissing.FAIL)) {
      IncidentRequest request =
          conditions.titled(title, invocation.zone()).extraSeats(extraSeats).build();
      invocation.output().progress("Looking for its turns...");
      announce("Opened incident ", workspace.tenant().incidents().open(request, admin.name()));
    }
  }

  @Command(name = "add-seats", description = "Add seats to today's queue for an incident's turns.")
  void addSeats(
      @Parameters(paramLabel = "ID", description = "The incident.") int id,
      @Parameters(paramLabel = "N", description = "How many.") int seats,
      @Option(
              names = "--after",
              paramLabel = "N",
              description = "The addedSeats that it has now, so that a second run adds no more.")
          @Nullable Integer after)
      throws IOException {
    try (Workspace workspace = invocation.open(IfMissing.FAIL)) {
      Incidents incidents = workspace.tenant().incidents();
      int before =
          after != null ? after : incidents.find(id).orElseThrow(() -> unknown(id)).addedSeats();
      announce(
          "Added up to " + Output.count(seats, "seat") + " today for incident ",
          incidents.addSeats(id, seats, before, admin.name()).orElseThrow(() -> unknown(id)));
    } catch (ConcurrentModificationException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }

  @Command(name = "turns", description = "List an incident's turns, the newest first.")
  void turns(
      @Parameters(paramLabel = "ID", description = "The incident.") int id, @Mixin Paging paging)
      throws IOException {
    try (Workspace workspace = invocation.open(IfMissing.FAIL)) {
      Listing<Turn> turns =
          workspace
              .tenant()
              .incidents()
              .turns(id, paging.page(invocation))
              .orElseThrow(() -> unknown(id));
      invocation
          .output()
          .result(
              Paging.json(turns, TurnOutput::write), out -> IncidentText.printTurns(turns, out));
    }
  }

  @Command(name = "close", description = "Close an incident. The seats that it has stay.")
  void close(@Parameters(paramLabel = "ID", description = "The incident.") int id)
      throws IOException {
    try (Workspace workspace = invocation.open(IfMissing.FAIL)) {
      announce(
          "Closed incident ",
          workspace.tenant().incidents().close(id, admin.name()).orElseThrow(() -> unknown(id)));
    }
  }

  @Command(name = "list", description = "List incidents, the open ones first.")
  void list(@Mixin Paging paging) throws IOException {
    try (Workspace workspace = invocation.open(IfMissing.SHOW_NOTHING)) {
      Listing<Incident> incidents = workspace.tenant().incidents().list(paging.page(invocation));
      invocation
          .output()
          .result(
              Paging.json(incidents, IncidentJson::write),
              out -> IncidentText.print(incidents, out));
    }
  }

  private static IllegalArgumentException unknown(int id) {
    return new IllegalArgumentException("there is no incident " + id);
  }

  private void announce(String done, Incident incident) {
    IncidentText.announce(done, incident, invocation.output());
  }
}
