package dev.reviewloop.cli;

import static java.util.Objects.requireNonNullElse;

import dev.reviewloop.Tenant;
import dev.reviewloop.cli.Invocation.IfMissing;
import dev.reviewloop.cli.Invocation.Workspace;
import dev.reviewloop.internal.capability.TurnIndex;
import dev.reviewloop.internal.json.SearchJson;
import dev.reviewloop.search.FoundConversation;
import dev.reviewloop.search.FoundTurn;
import dev.reviewloop.search.FoundTurns;
import dev.reviewloop.search.Search;
import dev.reviewloop.search.TurnFilter;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

@Command(
    name = "turns",
    synopsisSubcommandLabel = "COMMAND",
    description = "Find and read any turn.")
final class TurnsCommand {
  /** Fewer than these are searched in no time without the index. */
  private static final int MANY_UNINDEXED = 10_000;

  @Option(
      names = "--seen-by",
      paramLabel = "NAME",
      scope = ScopeType.INHERIT,
      description = "Hide scores and others' verdicts where this reviewer may still judge.")
  @Nullable String seenBy;

  private final Invocation invocation;

  TurnsCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Command(name = "list", description = "List the turns that meet every option, newest first.")
  void list(
      @Mixin FilterOptions filter,
      @Option(
              names = "--limit",
              paramLabel = "N",
              converter = Arguments.Positive.class,
              description = "Turns to show (default: 50).")
          @Nullable Integer limit,
      @Option(names = "--after", paramLabel = "NEXT", description = "Go on from a page's next.")
          @Nullable String after)
      throws IOException {
    try (Workspace workspace = invocation.open(IfMissing.SHOW_NOTHING)) {
      Tenant tenant = workspace.tenant();
      FoundTurns page = search(tenant).turns(filter.read(tenant), rows(limit, 50), after);
      if (page.unindexed() >= MANY_UNINDEXED) {
        invocation
            .output()
            .note(
                "Note: many turns are not indexed yet. They are found, but 'review turns index' makes it faster.");
      }
      var text = new TurnsText(invocation.zone());
      invocation.output().result(SearchJson.page(page), out -> text.page(page, out));
    }
  }

  @Command(name = "show", description = "Show a turn in its conversation, with their verdicts.")
  void show(@Parameters(paramLabel = "ID", description = "The turn.") String id)
      throws IOException {
    try (Workspace workspace = invocation.open(IfMissing.FAIL)) {
      FoundConversation found = conversation(workspace.tenant(), id);
      var text = new TurnsText(invocation.zone());
      invocation
          .output()
          .result(SearchJson.conversationWithText(found), out -> text.conversation(found, out));
    }
  }

  @Command(name = "similar", description = "List turns like one, the most similar first.")
  void similar(
      @Parameters(paramLabel = "ID", description = "The turn.") String id,
      @Mixin FilterOptions options,
      @Option(
              names = "--limit",
              paramLabel = "N",
              converter = Arguments.Positive.class,
              description = "Turns to show (default: 20).")
          @Nullable Integer limit)
      throws IOException {
    try (Workspace workspace = invocation.open(IfMissing.FAIL)) {
      Tenant tenant = workspace.tenant();
      TurnFilter filter = options.read(tenant);
      String stored = conversation(tenant, id).turn().turn().id();
      List<FoundTurn> found = search(tenant).similar(stored, filter, rows(limit, 20));
      var text = new TurnsText(invocation.zone());
      invocation.output().result(SearchJson.list(found), out -> text.list(found, out));
    }
  }

  @Command(
      name = "index",
      description = "Bring the text index up to date, as a running server does by itself.")
  void index() throws IOException {
    try (Workspace workspace = invocation.open(IfMissing.FAIL)) {
      boolean indexed = workspace.store().capability(TurnIndex.class).isPresent();
      invocation.output().progress("Indexing...");
      workspace.tenant().search().index();
      invocation
          .output()
          .result(
              Output.object().put("indexed", indexed),
              indexed
                  ? "Every turn is indexed."
                  : "This database has no text index. A search reads its newest turns.");
    }
  }

  private FoundConversation conversation(Tenant tenant, String id) {
    return search(tenant)
        .conversation(id)
        .orElseThrow(() -> new IllegalArgumentException("there is no turn " + id));
  }

  private Search search(Tenant tenant) {
    return seenBy == null ? tenant.search() : tenant.search().seenBy(seenBy);
  }

  private int rows(@Nullable Integer limit, int usual) throws IOException {
    return requireNonNullElse(limit, Math.min(usual, invocation.settings().limits().pageRows()));
  }
}
