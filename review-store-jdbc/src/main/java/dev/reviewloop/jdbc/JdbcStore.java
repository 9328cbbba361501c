package dev.reviewloop.jdbc;

import dev.reviewloop.internal.capability.TurnIndex;
import dev.reviewloop.store.AssessmentStore;
import dev.reviewloop.store.BulkTurnStore;
import dev.reviewloop.store.ConversationStore;
import dev.reviewloop.store.CuratedCaseStore;
import dev.reviewloop.store.DocumentPruning;
import dev.reviewloop.store.DocumentStore;
import dev.reviewloop.store.EvalRunStore;
import dev.reviewloop.store.EvalStore;
import dev.reviewloop.store.FullErasure;
import dev.reviewloop.store.IntentStore;
import dev.reviewloop.store.PrivacyStore;
import dev.reviewloop.store.QueueStore;
import dev.reviewloop.store.SpotCheckStore;
import dev.reviewloop.store.Store;
import dev.reviewloop.store.StoreException;
import dev.reviewloop.store.TurnSearch;
import dev.reviewloop.store.TurnStore;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.sql.DataSource;

/**
 * Keeps the loop in SQLite, PostgreSQL, MariaDB or MySQL, in tables whose names start with {@code
 * review_}.
 *
 * <p>Each call borrows one connection, runs its own transaction, and returns the connection as it
 * found it. A pool may thus have autocommit on or off, and one connection or many. Give the store
 * the pool itself, not a proxy that joins the caller's transaction.
 *
 * <p>On a schema that a newer release has only added to, all works but erasure and purge.
 */
public final class JdbcStore implements Store {
  private final Database database;
  private final Map<Class<?>, Object> capabilities;

  private JdbcStore(Database database) {
    this.database = database;
    DocumentPruning pruning =
        (tenant, name, version) ->
            new JdbcDocumentStore(database, TenantKey.of(tenant)).deleteVersion(name, version);
    this.capabilities =
        new HashMap<>(
            Map.of(
                AssessmentStore.class,
                new JdbcAssessmentStore(database),
                BulkTurnStore.class,
                new JdbcBulkTurnStore(database),
                CuratedCaseStore.class,
                new JdbcCuratedCases(database),
                DocumentPruning.class,
                pruning,
                TurnSearch.class,
                new JdbcTurnSearch(database),
                EvalRunStore.class,
                new JdbcEvalRuns(database),
                SpotCheckStore.class,
                new JdbcSpotChecks(database),
                FullErasure.class,
                new JdbcFullErasure(database)));
    TextIndex.of(database.engine())
        .ifPresent(index -> capabilities.put(TurnIndex.class, new JdbcTurnIndex(database, index)));
  }

  /**
   * Returns a store on the host's database. A SQLite file is migrated; any other database must be
   * {@linkplain #migrate migrated} already.
   *
   * @throws StoreException if the database is unreachable or of another kind, if its schema is
   *     older than this release's, or if a newer release has done more than add to it
   */
  public static JdbcStore of(DataSource dataSource) {
    return open(Connections.of(dataSource), SchemaWatch.INTERVAL);
  }

  /**
   * Returns a store on a SQLite file, which is created and migrated as needed. The store opens its
   * own connections, and {@link #close} closes them.
   *
   * @throws StoreException if the driver or the file's folder is missing, if the file is not a
   *     database, or if a newer release has done more than add to its schema
   */
  public static JdbcStore sqlite(Path file) {
    SqliteFile connections = new SqliteFile(file);
    try {
      return open(connections, SchemaWatch.INTERVAL);
    } catch (RuntimeException e) {
      connections.close();
      throw e;
    }
  }

  /**
   * Creates the store's tables, or brings them up to date. If it is cut short, the next call
   * finishes it. Any number of processes may call this at once, at every start. Other tables are
   * left alone.
   *
   * @throws StoreException if the database fails, or if a newer release has done more than add to
   *     its schema
   */
  public static void migrate(DataSource dataSource) {
    Schema.migrate(Database.on(Connections.of(dataSource)));
  }

  /**
   * Returns the SQL that {@link #migrate} runs on a database without the store's tables, for a
   * host's Flyway or Liquibase. It records the schema's version, so {@link #of} accepts the result.
   */
  public static String schema(Dialect dialect) {
    return schema(dialect, 0);
  }

  /**
   * Returns the SQL that {@link #migrate} runs on a database whose schema is at a version, which is
   * the highest in its table {@code review_schema}. It is empty for this release's version.
   *
   * @throws IllegalArgumentException if the version is negative, or later than this release's
   */
  public static String schema(Dialect dialect, int fromVersion) {
    if (fromVersion < 0 || fromVersion > Migration.LAST) {
      throw new IllegalArgumentException(
          "The version to start from must be 0 to " + Migration.LAST + ", but is " + fromVersion);
    }
    return Schema.script(dialect, fromVersion);
  }

  static JdbcStore open(Connections connections, Duration betweenSchemaChecks) {
    Database database = Database.on(connections);
    if (database.engine().isEmbedded()) {
      Schema.migrate(database);
    } else {
      Schema.requireCurrent(database);
    }
    return new JdbcStore(database.watchedBy(new SchemaWatch(betweenSchemaChecks)));
  }

  @Override
  public TurnStore turns(String tenant) {
    return new JdbcTurnStore(database, TenantKey.of(tenant));
  }

  @Override
  public QueueStore queues(String tenant) {
    return new JdbcQueueStore(database, TenantKey.of(tenant));
  }

  @Override
  public EvalStore evals(String tenant) {
    return new JdbcEvalStore(database, TenantKey.of(tenant));
  }

  @Override
  public IntentStore intents(String tenant) {
    return new JdbcIntentStore(database, TenantKey.of(tenant));
  }

  @Override
  public ConversationStore conversations(String tenant) {
    return new JdbcConversationStore(database, TenantKey.of(tenant));
  }

  @Override
  public DocumentStore documents(String tenant) {
    return new JdbcDocumentStore(database, TenantKey.of(tenant));
  }

  @Override
  public PrivacyStore privacy(String tenant) {
    return new JdbcPrivacyStore(database, TenantKey.of(tenant));
  }

  @Override
  public <C> Optional<C> capability(Class<C> type) {
    return Optional.ofNullable(capabilities.get(type))
        .map(type::cast)
        .or(() -> Store.super.capability(type));
  }

  @Override
  public void close() {
    database.close();
  }
}
