package dev.reviewloop.release;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.reviewloop.cli.Main;
import dev.reviewloop.web.Role;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Starts {@code review serve} on loopback, and describes its routes as each role finds them. */
final class Served {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final URI address;
  private final Map<Role, String> tokens = new EnumMap<>(Role.class);
  private final Surface surface;

  private Served(URI address, RSAKey key, Surface surface) throws JOSEException {
    this.address = address;
    this.surface = surface;
    for (Role role : Role.values()) {
      tokens.put(role, token(role, key));
    }
  }

  private static String token(Role role, RSAKey key) throws JOSEException {
    long expiry = Cli.CLOCK.instant().plus(Duration.ofDays(1)).getEpochSecond();
    var claims =
        new JWTClaimsSet.Builder().subject("ana").claim("roles", role.key()).claim("exp", expiry);
    var token = new SignedJWT(new JWSHeader(JWSAlgorithm.RS256), claims.build());
    token.sign(new RSASSASigner(key));
    return token.serialize();
  }

  /** Takes further options of the command. The database that they name is changed. */
  static void describe(List<String> options, Path folder, Surface surface)
      throws IOException, InterruptedException, JOSEException {
    RSAKey key = new RSAKeyGenerator(2048).generate();
    Path keys = Files.writeString(folder.resolve("keys.json"), new JWKSet(key).toString());
    List<String> command = new ArrayList<>(List.of("serve", "--json", "--port", "0"));
    command.addAll(List.of("--jwks", keys.toString(), "--token", "for-the-link"));
    command.addAll(options);
    var printed = new PipedReader();
    var out = new PrintWriter(new PipedWriter(printed));
    var server =
        new Thread(
            () -> {
              try (out) {
                var err = new PrintWriter(new StringWriter());
                Main.run(out, err, Cli.CLOCK, command.toArray(String[]::new));
              }
            });
    server.start();
    try {
      JsonNode started = JSON.readTree(new BufferedReader(printed).readLine());
      if (!started.has("url")) {
        throw new IOException("review serve failed: " + started);
      }
      Outputs.describe(started, surface.offer("output of 'serve'"), surface);
      var served = new Served(URI.create(started.get("url").asText()), key, surface);
      served.frames();
      served.routes();
    } finally {
      server.interrupt();
      server.join();
    }
  }

  private void frames() throws IOException, InterruptedException {
    String message = "{\"conversation_id\": \"served\", \"message\": \"hello\"}";
    for (String line : send(Role.USER, "POST", "/api/chat", message).body().lines().toList()) {
      if (line.startsWith("data: ")) {
        JsonNode frame = JSON.readTree(line.substring("data: ".length()));
        Outputs.describe(frame, surface.offer("frame " + frame.path("type").asText()), surface);
      }
    }
  }

  private void routes() throws IOException, InterruptedException {
    JsonNode document = JSON.readTree(send(Role.ADMIN, "GET", "/api/openapi.json", "").body());
    Schemas.describeApi(document, surface);
    for (var path : document.required("paths").properties()) {
      for (var operation : path.getValue().properties()) {
        String method = operation.getKey().toUpperCase(Locale.ROOT);
        String route = Schemas.route(method, path.getKey());
        for (Role role : Role.values()) {
          HttpResponse<String> answer =
              send(role, method, path.getKey().replaceAll("\\{\\w+}", "1"), "{}");
          if (isOpen(answer.statusCode(), answer.body())) {
            surface.offer(route + " is open to " + role.key(), route);
          }
        }
      }
    }
  }

  /** A 404 comes from the route itself, unless it is the one that any unknown address gets. */
  private boolean isOpen(int status, String body) throws IOException, InterruptedException {
    return status == 404
        ? !body.equals(send(Role.ADMIN, "GET", "/api/no/such/route", "").body())
        : status != 401 && status != 403 && status != 405;
  }

  private HttpResponse<String> send(Role role, String method, String path, String body)
      throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(address.resolve(path))
            .method(method, HttpRequest.BodyPublishers.ofString(body))
            .header("Authorization", "Bearer " + tokens.get(role))
            .header("Content-Type", "application/json")
            .timeout(Duration.ofMinutes(2))
            .build();
    try {
      return client.send(request, HttpResponse.BodyHandlers.ofString());
    } catch (IOException closed) {
      // 0.1.0 may close a connection unannounced after it refuses a body. This opens a new one.
      return client.send(request, HttpResponse.BodyHandlers.ofString());
    }
  }
}
