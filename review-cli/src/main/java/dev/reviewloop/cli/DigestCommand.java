package dev.reviewloop.cli;

import dev.reviewloop.cli.Invocation.IfMissing;
import dev.reviewloop.cli.Invocation.Workspace;
import dev.reviewloop.digest.Digest;
import dev.reviewloop.internal.check.Require;
import dev.reviewloop.internal.webhook.Webhook;
import java.io.IOException;
import java.net.URI;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "digest", description = "Post the findings to a Slack-compatible webhook.")
final class DigestCommand implements Callable<Integer> {
  private static final String VARIABLE = "REVIEW_DIGEST_WEBHOOK";

  @Mixin final DayOptions days = new DayOptions();

  @Option(
      names = "--webhook",
      paramLabel = "URL",
      description = "Where to post (default: " + VARIABLE + ", which other users cannot see).")
  @Nullable String webhook;

  @Option(names = "--dry-run", description = "Print the message, and post nothing.")
  boolean dryRun;

  @Option(names = "--link", paramLabel = "URL", description = "The console, to link to.")
  @Nullable URI link;

  private final Invocation invocation;

  DigestCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    URI address = dryRun ? null : address();
    Digest digest = read();
    if (address != null) {
      digest.post(address);
    }
    invocation
        .output()
        .result(
            Output.object().put("posted", address != null).put("text", digest.text()),
            out -> {
              out.println(digest.text());
              out.println();
              out.println(
                  address == null
                      ? "This was a dry run: nothing was posted."
                      : "Posted to " + address.getHost() + ".");
            });
    return ExitCode.OK;
  }

  private URI address() {
    String given = webhook != null ? webhook : System.getenv().getOrDefault(VARIABLE, "");
    Require.that(
        !given.isBlank(),
        "give --webhook or set " + VARIABLE + "; --dry-run only prints the message");
    return Webhook.address(given);
  }

  private Digest read() throws IOException {
    try (Workspace workspace = invocation.open(IfMissing.FAIL)) {
      Digest digest = Digest.of(workspace.tenant(), days.from, days.to);
      return link == null ? digest : digest.withLink(link);
    }
  }
}
