package dev.reviewloop.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.reviewloop.cli.Invocation.IfMissing;
import dev.reviewloop.cli.Invocation.Workspace;
import dev.reviewloop.cli.terminal.Table;
import dev.reviewloop.cli.terminal.TerminalText;
import dev.reviewloop.internal.check.Require;
import dev.reviewloop.internal.json.JsonInput;
import dev.reviewloop.internal.settings.SettingValues;
import dev.reviewloop.internal.settings.SettingsJson;
import dev.reviewloop.limit.Limits;
import dev.reviewloop.limit.Listing;
import dev.reviewloop.queue.QueueSettings;
import dev.reviewloop.settings.SettingsVersion;
import dev.reviewloop.settings.StoredSettings;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "settings",
    synopsisSubcommandLabel = "COMMAND",
    description = "Store the settings that every host and command uses.")
final class SettingsCommand {
  private static final int VALUE_COLUMNS = 48;

  @Mixin final AdminOption admin = new AdminOption();

  private final Invocation invocation;

  SettingsCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Command(name = "show", description = "Show each setting, and where its value comes from.")
  void show() throws IOException {
    try (Workspace workspace = invocation.open(IfMissing.SHOW_NOTHING)) {
      StoredSettings settings = workspace.tenant().settings();
      ObjectNode json = SettingsJson.write(settings.current(), settings);
      invocation.output().result(json, out -> print(json, settings.setByHost(), out));
    }
  }

  @Command(name = "set", description = "Change some settings, and keep the others.")
  void set(
      @Parameters(
              paramLabel = "KEY=VALUE",
              arity = "1..*",
              description = "Like redact=true. A list is a,b or JSON, and no value is the default.")
          Map<String, String> changes)
      throws IOException {
    ObjectNode changed = Output.object();
    changes.forEach(
        (spelling, text) -> {
          String key = SettingValues.KEYS.require(spelling, spelling);
          changed.set(key, value(key, text));
        });
    store(
        settings -> {
          SettingsVersion current = settings.current();
          ObjectNode values = SettingsJson.write(current).withObjectProperty("values");
          return settings.publish(
              values.setAll(changed).toString(), current.version(), admin.name());
        });
  }

  @Command(name = "publish", description = "Store a file's settings in place of the current ones.")
  void publish(@Parameters(paramLabel = "FILE", description = "JSON, as for --config.") Path file)
      throws IOException {
    Settings given = Settings.read(file);
    store(settings -> settings.publish(given.json(), admin.name()));
    if (!given.limits().equals(Limits.defaults())) {
      invocation
          .output()
          .note("Note: limits belong to each process, so only --config gives them to a command.");
    }
  }

  @Command(name = "history", description = "List the versions, the newest first.")
  void history(@Mixin Paging paging) throws IOException {
    try (Workspace workspace = invocation.open(IfMissing.SHOW_NOTHING)) {
      Listing<SettingsVersion> versions =
          workspace.tenant().settings().history(paging.page(invocation));
      invocation
          .output()
          .result(Paging.json(versions, SettingsJson::write), out -> print(versions, out));
    }
  }

  private void store(Function<StoredSettings, SettingsVersion> change) throws IOException {
    try (Workspace workspace = invocation.open(IfMissing.CREATE)) {
      StoredSettings settings = workspace.tenant().settings();
      SettingsVersion version = change.apply(settings);
      invocation
          .output()
          .result(
              SettingsJson.write(version, settings),
              "The settings are at version "
                  + version.version()
                  + ": "
                  + TerminalText.harmless(version.json()));
    } catch (ConcurrentModificationException e) {
      throw new IllegalStateException("someone has just changed the settings; try again", e);
    }
  }

  private static @Nullable JsonNode value(String key, String text) {
    if (text.isBlank()) {
      return null;
    }
    if (text.strip().matches("(?s)[\\[{].*")) {
      return new JsonInput(Limits.defaults()).parse(key, text);
    }
    if (!SettingValues.all(QueueSettings.defaults()).path(key).isArray()) {
      return TextNode.valueOf(text);
    }
    Require.that(
        !text.contains("\""), key + " has quotes, so give it as JSON, like [\"a\", \"b, c\"]");
    ArrayNode list = Output.object().arrayNode();
    List.of(text.split(",", -1)).forEach(list::add);
    return list;
  }

  private static void print(JsonNode json, Set<String> fromFile, PrintWriter out) {
    var table = new Table("Setting", "Value", "From");
    for (Map.Entry<String, JsonNode> setting : json.path("inForce").properties()) {
      String key = setting.getKey();
      JsonNode value = setting.getValue();
      String source = value.equals(json.path("values").path(key)) ? "stored" : "default";
      table.row(
          key,
          TerminalText.shorten(
              value.isContainerNode() ? value.toString() : value.asText("-"), VALUE_COLUMNS),
          fromFile.contains(key) ? "--config" : source);
    }
    table.print(out);
    int version = json.path("version").asInt();
    out.println(version == 0 ? "No settings are stored." : "Version " + version + " is stored.");
    if (json.hasNonNull("problem")) {
      out.println(TerminalText.harmless(json.path("problem").asText()));
    }
  }

  private static void print(Listing<SettingsVersion> versions, PrintWriter out) {
    for (SettingsVersion version : versions.items()) {
      out.println(
          TerminalText.harmless(
              "Version "
                  + version.version()
                  + ", by "
                  + version.publishedBy().orElseThrow()
                  + " at "
                  + version.publishedAt().orElseThrow().truncatedTo(ChronoUnit.SECONDS)
                  + ": "
                  + version.json()));
    }
    out.println(
        "Showing "
            + versions.items().size()
            + " of "
            + Output.count(versions.total(), "version")
            + ".");
  }
}
