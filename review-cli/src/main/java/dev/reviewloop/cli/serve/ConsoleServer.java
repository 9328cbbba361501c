package dev.reviewloop.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reviewloop.ReviewLoop;
import dev.reviewloop.internal.check.Require;
import dev.reviewloop.otlp.OtlpEndpoint;
import dev.reviewloop.web.FeedbackTokens;
import dev.reviewloop.web.ReviewServlet;
import dev.reviewloop.web.RouteGroup;
import jakarta.servlet.DispatcherType;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.InstantSource;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.http.UriCompliance;
import org.eclipse.jetty.http.UriCompliance.Violation;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.slf4j.LoggerFactory;

/** The console and the API on one port. Bind it, start it on a loop, and close it. */
public final class ConsoleServer implements AutoCloseable {
  private static final Duration GRACE = Duration.ofSeconds(5);

  private final ServeOptions options;
  private final Map<String, String> environment;
  private final String tenant;
  private final InstantSource clock;
  private final Access access;
  private final Server jetty = new Server();
  private final ServerConnector connector =
      new ServerConnector(jetty, new HttpConnectionFactory(http()));

  private ConsoleServer(
      ServeOptions options, Map<String, String> environment, String tenant, InstantSource clock)
      throws IOException {
    this.options = options;
    this.environment = environment;
    this.tenant = tenant;
    this.clock = clock;
    this.access =
        new Access(
            options.token != null ? options.token : environment.get("REVIEW_TOKEN"),
            options.recording.token != null
                ? options.recording.token
                : environment.get("REVIEW_RECORDER_TOKEN"),
            Jwts.of(options, environment.get(Jwts.SECRET), tenant, clock),
            tenant);
  }

  /** Checks the options and takes the port. Requests wait until {@link #start}. */
  public static ConsoleServer bind(
      ServeOptions options, Map<String, String> environment, String tenant, InstantSource clock)
      throws IOException {
    Require.between("--port", options.port, 0, 65_535);
    Require.that(!options.host.isBlank(), "--host must not be blank");
    var server = new ConsoleServer(options, environment, tenant, clock);
    server.connector.setHost(options.host);
    server.connector.setPort(options.port);
    try {
      server.connector.open();
    } catch (IOException e) {
      String cause =
          requireNonNullElse(requireNonNullElse(e.getCause(), e).getMessage(), "unknown host");
      throw new IOException(
          "cannot listen on %s port %d (%s); choose another --port or --host"
              .formatted(options.host, options.port, cause),
          e);
    }
    return server;
  }

  private static HttpConfiguration http() {
    var http = new HttpConfiguration();
    http.setSendServerVersion(false);
    // A turn's id may hold any of these. The servlet splits a path before it decodes it.
    http.setUriCompliance(
        UriCompliance.DEFAULT.with(
            "IDS",
            Violation.AMBIGUOUS_PATH_SEPARATOR,
            Violation.AMBIGUOUS_PATH_ENCODING,
            Violation.SUSPICIOUS_PATH_CHARACTERS));
    return http;
  }

  /** Starts answering. */
  public void start(ReviewLoop loop, RouteGroup... more) throws IOException {
    var context = new ServletContextHandler();
    context.getServletHandler().setDecodeAmbiguousURIs(true);
    context.addFilter(new SignIn(access), "/*", EnumSet.of(DispatcherType.REQUEST));
    context.addServlet(servlet(loop, List.of(more)), "/");
    connector.setShutdownIdleTimeout(100);
    jetty.addConnector(connector);
    jetty.setHandler(new GracefulHandler(context));
    jetty.setStopTimeout(GRACE.toMillis());
    try {
      jetty.start();
    } catch (Exception e) {
      throw new IOException("the server did not start: " + e.getMessage(), e);
    }
  }

  private ReviewServlet servlet(ReviewLoop loop, List<RouteGroup> more) {
    ReviewServlet.Builder servlet =
        ReviewServlet.builder(loop)
            .callers(access)
            .routes(SignIn.FEATURE)
            .clock(clock)
            .feedbackOrigins(options.feedbackOrigins);
    Optional.ofNullable(environment.get("REVIEW_SLACK_SIGNING_SECRET"))
        .ifPresent(secret -> servlet.slack(tenant, secret));
    Optional.ofNullable(environment.get("REVIEW_FEEDBACK_SECRET"))
        .map(FeedbackTokens::signedWith)
        .ifPresent(servlet::feedbackTokens);
    more.forEach(servlet::routes);
    // It closes with the loop, which then stores the traces that wait.
    servlet.routes(
        OtlpEndpoint.builder(loop)
            .sideEffectTools(options.recording.tools.sideEffects)
            .handoffTools(options.recording.tools.handoffs)
            .clock(clock)
            .build());
    return servlet.build();
  }

  /** Returns the address and the link, for scripts. */
  public ObjectNode describe() {
    return JsonNodeFactory.instance
        .objectNode()
        .put("url", url())
        .put("traces", url() + "v1/traces")
        .put("link", link().orElse(null))
        .put("token", access.token().orElse(null));
  }

  /** Returns how to get in, for people. */
  public String invitation() {
    String hint =
        link().isPresent()
            ? "The link grants every role, and asks each person for their name."
            : "Each person adds their own JWT to the link.";
    return "The console is at%n%n  %s%n%n%s Ctrl+C stops the server.%nOTLP exporters send to %sv1/traces."
        .formatted(link().orElse(url() + "?token=JWT"), hint, url());
  }

  private Optional<String> link() {
    return access.token().map(token -> url() + "?token=" + URLEncoder.encode(token, UTF_8));
  }

  private String url() {
    String host = Set.of("0.0.0.0", "::").contains(options.host) ? "localhost" : options.host;
    return "http://"
        + (host.matches("[^\\[]*:.*") ? "[" + host + "]" : host)
        + ":"
        + connector.getLocalPort()
        + "/";
  }

  /**
   * Waits for Ctrl+C or an interrupt. Then it lets running requests finish, and runs {@code last}.
   */
  public void serveUntilStopped(Runnable last) {
    Runnable stop =
        () -> {
          close();
          last.run();
        };
    // The JVM halts as soon as its hooks end, so the hook itself must store what is buffered.
    var hook = new Thread(stop, "review-shutdown");
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Runtime.getRuntime().removeShutdownHook(hook);
      stop.run();
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    try {
      jetty.stop();
    } catch (Exception e) {
      LoggerFactory.getLogger(ConsoleServer.class)
          .warn("Some requests were cut short: {}", e.toString());
    }
    connector.close();
  }
}
