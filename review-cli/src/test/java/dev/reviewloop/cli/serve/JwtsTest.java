package dev.reviewloop.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKMatcher;
import com.nimbusds.jose.jwk.JWKSelector;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.reviewloop.cli.Loopback;
import dev.reviewloop.web.Caller;
import dev.reviewloop.web.Role;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** The tokens are model-written, in the shapes that each provider documents. */
class JwtsTest {
  private static final String KEYCLOAK =
      """
      'sub': '1873533a', 'aud': 'account', 'typ': 'Bearer', 'azp': 'review.shop',
      'allowed-origins': ['/*'], 'preferred_username': 'ana',
      'realm_access': {'roles': ['offline_access', 'default-roles-shop', 'reviewer']},
      'resource_access': {'review.shop': {'roles': ['curator']}}""";
  private static final String COGNITO =
      """
      'sub': '248289dc', 'token_use': 'access', 'client_id': 'app1', 'username': 'ana',
      'scope': 'openid email', 'cognito:groups': ['support-leads', 'admin']""";
  private static final String AUTH0 =
      """
      'sub': 'auth0|64f1', 'aud': ['https://review.shop.example', 'https://shop.example/userinfo'],
      'https://shop.example/roles': ['Reviewer'], 'https://shop.example/email': 'ana@shop.example'""";
  private static final String OKTA =
      """
      'ver': 1, 'sub': 'ana@shop.example', 'aud': 'api://default', 'cid': '0oa1', 'scp': ['openid'],
      'groups': ['Everyone', 'CN=Support Team,OU=Groups']""";

  private static RSAKey key;
  private final AtomicInteger failures = new AtomicInteger();
  private volatile boolean down;
  private volatile Duration delay = Duration.ZERO;
  private Loopback provider;

  @BeforeAll
  static void makeKey() throws Exception {
    key = new RSAKeyGenerator(2048).keyID("k1").generate();
  }

  @BeforeEach
  void startProvider() throws Exception {
    byte[] keys = new JWKSet(key).toString().getBytes(UTF_8);
    provider =
        new Loopback(
            "/",
            exchange -> {
              LockSupport.parkNanos(delay.toNanos());
              failures.addAndGet(down ? 1 : 0);
              exchange.sendResponseHeaders(down ? 503 : 200, keys.length);
              exchange.getResponseBody().write(keys);
              exchange.close();
            });
  }

  @AfterEach
  void stopProvider() {
    provider.close();
  }

  private String url() {
    return provider.url("/");
  }

  private Optional<Caller> verify(String claims, String... args) throws Exception {
    ServeOptions options = CommandLine.populateCommand(new ServeOptions(), args);
    options.jwks = url();
    var token =
        new SignedJWT(
            new JWSHeader.Builder(JWSAlgorithm.RS256).keyID("k1").build(),
            JWTClaimsSet.parse(("{'exp': 600, " + claims + "}").replace('\'', '"')));
    token.sign(new RSASSASigner(key));
    return Jwts.of(options, null, "default", () -> Instant.EPOCH)
        .orElseThrow()
        .verify(token.serialize());
  }

  @Test
  void keycloakListsRolesForTheRealmAndForEachClient() throws Exception {
    assertThat(
            verify(
                KEYCLOAK,
                "--jwt-roles-claim=realm_access.roles",
                "--jwt-name-claim=preferred_username"))
        .contains(Caller.of("ana", Role.REVIEWER));
    assertThat(
            verify(
                KEYCLOAK,
                "--jwt-roles-claim=realm_access.roles",
                "--jwt-roles-claim=resource_access.review.shop.roles",
                "--jwt-name-claim=email"))
        .contains(Caller.of("1873533a", Role.CURATOR));
  }

  @Test
  void withAMappingAnotherApplicationsAdminIsNotOurs() throws Exception {
    assertThat(
            verify(COGNITO, "--jwt-roles-claim=cognito:groups", "--jwt-role=support-leads=curator"))
        .contains(Caller.of("248289dc", Role.CURATOR));
  }

  @Test
  void cognitosClientStandsForTheAudienceThatItsTokenLacks() throws Exception {
    assertThat(verify(COGNITO, "--jwt-audience=app1")).isPresent();
    assertThat(verify(COGNITO, "--jwt-audience=app2")).isEmpty();
    assertThat(verify(COGNITO + ", 'aud': 'billing'", "--jwt-audience=app1")).isEmpty();
    assertThat(verify("'sub': 'a', 'client_id': 'app1'", "--jwt-audience=app1")).isEmpty();
  }

  @Test
  void auth0NamesClaimsByUrls() throws Exception {
    assertThat(
            verify(
                AUTH0,
                "--jwt-audience=https://review.shop.example",
                "--jwt-roles-claim=https://shop.example/roles",
                "--jwt-name-claim=https://shop.example/email"))
        .contains(Caller.of("ana@shop.example", Role.REVIEWER));
  }

  @Test
  void oktasGroupsMayHaveAnyCharacters() throws Exception {
    assertThat(
            verify(
                OKTA, "--jwt-roles-claim=groups", "--jwt-role=CN=Support Team,OU=Groups=reviewer"))
        .contains(Caller.of("ana@shop.example", Role.REVIEWER));
  }

  @Test
  void aTokenWithNoRoleIsToldWhatToSet() throws Exception {
    assertThat(verify(KEYCLOAK).flatMap(Caller::advice).orElseThrow())
        .contains("--jwt-roles-claim")
        .endsWith("lists in realm_access.roles, resource_access.review.shop.roles.");
    assertThat(verify(OKTA, "--jwt-roles-claim=groups").flatMap(Caller::advice).orElseThrow())
        .contains("claim groups", "--jwt-role NAME=ROLE");
  }

  @Test
  void aMappingToNoRoleIsRefusedAtTheStart() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> verify(OKTA, "--jwt-role=Everyone=boss"))
        .withMessageContaining("reviewer");
  }

  @Test
  void keysMayBeSlowToCome() throws Exception {
    delay = Duration.ofMillis(700);

    assertThat(verify(OKTA)).isPresent();
  }

  @Test
  void theLastKeysOutliveAnOutage() throws Exception {
    var keys = Jwts.fetchedKeys(URI.create(url()).toURL(), Duration.ofMillis(50));
    var any = new JWKSelector(new JWKMatcher.Builder().build());
    assertThat(keys.get(any, null)).hasSize(1);

    down = true;
    Thread.sleep(100);

    assertThat(keys.get(any, null)).containsExactly(key.toPublicJWK());
    assertThat(failures).hasPositiveValue();
  }
}
