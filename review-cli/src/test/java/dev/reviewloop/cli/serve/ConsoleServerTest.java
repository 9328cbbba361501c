package dev.reviewloop.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import com.nimbusds.jwt.SignedJWT;
import dev.reviewloop.ReviewLoop;
import dev.reviewloop.cli.Loopback;
import dev.reviewloop.store.Store;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.web.FeedbackTokens;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class ConsoleServerTest {
  private static final Instant NOW = Instant.parse("2026-03-02T12:00:00Z");
  private static final String SECRET = "s".repeat(32);
  private static final ObjectMapper JSON = new ObjectMapper();

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final ReviewLoop loop = ReviewLoop.builder().store(Store.inMemory()).build();
  private ConsoleServer server;

  private void serve(Map<String, String> environment, String... args) throws IOException {
    ServeOptions options = CommandLine.populateCommand(new ServeOptions(), args);
    options.port = 0;
    server = ConsoleServer.bind(options, environment, "shop", () -> NOW);
    server.start(loop);
  }

  @AfterEach
  void stop() {
    if (server != null) {
      server.close();
    }
    loop.close();
  }

  private HttpResponse<String> send(String method, String path, String body, String... headers) {
    var request =
        HttpRequest.newBuilder(URI.create(server.describe().get("url").asText() + path))
            .method(method, BodyPublishers.ofString(body));
    if (headers.length > 0) {
      request.headers(headers);
    }
    return client.sendAsync(request.build(), BodyHandlers.ofString()).join();
  }

  /** Returns the caller's name, tenant and number of roles, or the status of the refusal. */
  private String me(String... headers) throws IOException {
    HttpResponse<String> response = send("GET", "api/me", "", headers);
    JsonNode me = JSON.readTree(response.body());
    return response.statusCode() == 200
        ? me.get("name").asText() + " " + me.get("tenant").asText() + " " + me.get("roles").size()
        : String.valueOf(response.statusCode());
  }

  private String bearer(String token) throws IOException {
    return me("Authorization", "Bearer " + token, "X-Review-User", "bo");
  }

  private String follow(String query) {
    return cookieOf(send("GET", query, ""));
  }

  private static String cookieOf(HttpResponse<String> response) {
    assertThat(response.headers().firstValue("Location")).contains("./");
    String cookie = response.headers().firstValue("Set-Cookie").orElseThrow();
    assertThat(cookie).contains("HttpOnly", "SameSite=Lax");
    return cookie.substring(0, cookie.indexOf(';'));
  }

  private static JWTClaimsSet.Builder claims() {
    return new JWTClaimsSet.Builder()
        .subject("ana")
        .issuer("idp")
        .audience("review")
        .claim("roles", List.of("reviewer", "billing"))
        .expirationTime(Date.from(NOW.plusSeconds(600)));
  }

  private static String signed(JWTClaimsSet.Builder claims, String secret) throws JOSEException {
    var jwt = new SignedJWT(new JWSHeader(JWSAlgorithm.HS256), claims.build());
    jwt.sign(new MACSigner(secret));
    return jwt.serialize();
  }

  private static String signed(ECKey key) throws JOSEException {
    var jwt = new SignedJWT(new JWSHeader(JWSAlgorithm.ES256), claims().build());
    jwt.sign(new ECDSASigner(key));
    return jwt.serialize();
  }

  @Test
  void theRandomTokenGrantsEveryRoleOnLoopback() throws IOException {
    serve(Map.of());
    String token = server.describe().get("token").asText();

    assertThat(server.invitation())
        .containsPattern("http://127\\.0\\.0\\.1:\\d+/\\?token=[0-9a-f]{32}");
    assertThat(bearer(token)).isEqualTo("bo shop 6");
    assertThat(bearer(token.substring(1))).isEqualTo("401");
    assertThat(me("X-Review-User", "bo")).isEqualTo("401");
  }

  @Test
  void theLinkMovesTheTokenAndTheNameIntoACookie() throws IOException {
    serve(Map.of(), "--token", "a;b&c");

    String cookie = follow("?token=a%3Bb%26c&user=" + URLEncoder.encode("민지 K", UTF_8));

    assertThat(me("Cookie", cookie, "X-Review-User", "bo")).isEqualTo("민지 K shop 6");
    assertThat(me("Cookie", cookie.replace("=a", "=b"))).isEqualTo("401");
    assertThat(
            send("POST", "api/review/claim", "", "Cookie", cookie, "Sec-Fetch-Site", "same-site")
                .statusCode())
        .isEqualTo(403);
  }

  @Test
  void theBareLinkAsksForANameAndKeepsItUntilSigningOut() throws IOException {
    serve(Map.of(), "--token", "t");
    String nameless = follow("?token=t");
    assertThat(send("GET", "", "", "Cookie", nameless).body()).contains("Who is reviewing?");
    assertThat(post("sign-in", "user=+", nameless, "same-origin").statusCode()).isEqualTo(400);

    String named =
        cookieOf(
            post("sign-in", "user=" + URLEncoder.encode("민지", UTF_8), nameless, "same-origin"));

    assertThat(me("Cookie", named)).startsWith("민지 shop");
    assertThat(send("GET", "", "", "Cookie", named).body()).contains("console/app.js");
    assertThat(send("GET", "api/me", "", "Cookie", named).body()).contains("sign-out");
    assertThat(cookieOf(send("GET", "?token=t", "", "Cookie", named))).isEqualTo(named);
    assertThat(me("Cookie", cookieOf(post("sign-out", "", named, "same-origin")))).isEqualTo("401");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sign-in", "sign-out"})
  void anotherSitesPageSignsNobodyInOrOut(String path) throws IOException {
    serve(Map.of(), "--token", "t");

    HttpResponse<String> refusal = post(path, "user=bo", follow("?token=t&user=ana"), "same-site");

    assertThat(refusal.statusCode()).isEqualTo(403);
    assertThat(refusal.headers().firstValue("Set-Cookie")).isEmpty();
  }

  private HttpResponse<String> post(String path, String form, String cookie, String site) {
    String type = "application/x-www-form-urlencoded";
    return send("POST", path, form, "Cookie", cookie, "Sec-Fetch-Site", site, "Content-Type", type);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "?token=wrong", "?token="})
  void aBrowserWithoutTheTokenIsToldHowToGetIn(String query) throws IOException {
    serve(Map.of("REVIEW_TOKEN", "right"));

    HttpResponse<String> page = send("GET", query, "");

    assertThat(page.statusCode()).isEqualTo(401);
    assertThat(page.body()).contains("Open the link").doesNotContain("right");
    assertThat(page.headers().firstValue("Set-Cookie")).isEmpty();
  }

  @Test
  void aJwtNamesItsOwnCallerAsABearerOrThroughTheLink() throws Exception {
    serve(Map.of(Jwts.SECRET, SECRET));

    assertThat(server.describe().get("token").isNull()).isTrue();
    assertThat(bearer(signed(claims(), SECRET))).isEqualTo("ana shop 2");
    assertThat(bearer(signed(claims().claim("tenant", "bank").claim("roles", "Curator"), SECRET)))
        .isEqualTo("ana bank 3");
    assertThat(me("Cookie", follow("?user=bo&token=" + signed(claims(), SECRET))))
        .isEqualTo("ana shop 2");
  }

  @Test
  void aLinkWhoseJwtGrantsNoRoleSaysWhatToSet() throws Exception {
    serve(Map.of(Jwts.SECRET, SECRET));
    var claims = claims().claim("roles", null).claim("<b>groups", List.of("reviewer"));

    HttpResponse<String> page = send("GET", "?token=" + signed(claims, SECRET), "");

    assertThat(page.statusCode()).isEqualTo(403);
    assertThat(page.body()).contains("--jwt-roles-claim").doesNotContain("<b>");
    assertThat(page.headers().firstValue("Set-Cookie")).isEmpty();
  }

  @Test
  void aJwtThatFailsAnyCheckIsRefused() throws Exception {
    serve(Map.of(Jwts.SECRET, SECRET), "--jwt-issuer", "idp", "--jwt-audience", "review");
    assertThat(bearer(signed(claims(), SECRET))).isEqualTo("ana shop 2");

    for (String token :
        List.of(
            "nonsense",
            new PlainJWT(claims().build()).serialize(),
            signed(claims(), "x".repeat(32)),
            signed(claims().expirationTime(null), SECRET),
            signed(claims().expirationTime(null).serializeNullClaims(true), SECRET),
            signed(claims().expirationTime(Date.from(NOW.minusSeconds(600))), SECRET),
            signed(claims().subject(" "), SECRET),
            signed(claims().claim("tenant", 7), SECRET),
            signed(claims().issuer("other"), SECRET),
            signed(claims().audience("other"), SECRET))) {
      assertThat(bearer(token)).isEqualTo("401");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void keysComeFromAJwksFileOrUrl(boolean fromFile, @TempDir Path folder) throws Exception {
    ECKey key = new ECKeyGenerator(Curve.P_256).generate();
    byte[] keys = new JWKSet(key).toString().getBytes(UTF_8);
    var provider =
        new Loopback(
            "/",
            exchange -> {
              exchange.sendResponseHeaders(200, keys.length);
              exchange.getResponseBody().write(keys);
              exchange.close();
            });
    try (provider) {
      String url = provider.url("/");
      serve(
          Map.of(),
          "--jwks",
          fromFile ? Files.write(folder.resolve("keys.json"), keys).toString() : url);

      assertThat(bearer(signed(key))).isEqualTo("ana shop 2");
      assertThat(bearer(signed(new ECKeyGenerator(Curve.P_256).generate()))).isEqualTo("401");
      assertThat(bearer(signed(claims(), SECRET))).isEqualTo("401");
    }
  }

  @Test
  void theFeedbackSecretComesFromTheEnvironment() throws IOException {
    serve(Map.of("REVIEW_FEEDBACK_SECRET", SECRET));
    String token = FeedbackTokens.signedWith(SECRET).mint(loop, "t1");

    send("POST", "api/feedback/chat", "{\"feedback\": \"up\"}", FeedbackTokens.HEADER, token);

    assertThat(loop.intents().stats().thumbsUp()).isOne();
  }

  @ParameterizedTest
  @ValueSource(strings = {"a/b", "50%", "a;b", "a\\b", "a?b#c", "a//b"})
  void anIdInAPathMayHoldReservedCharacters(String id) throws IOException {
    serve(Map.of(), "--token", "t");
    loop.tenant("shop").turns().recordNow(Turn.builder().id(id).message("hi").build());

    HttpResponse<String> response =
        send(
            "PATCH",
            "api/turns/" + URLEncoder.encode(id, UTF_8),
            "{\"handoff\": true}",
            "Authorization",
            "Bearer t");

    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
  }
}
