package dev.reviewloop.jdbc;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Counts a test among the slow ones, and skips it unless there is a server for it. */
@Retention(RetentionPolicy.RUNTIME)
@EnabledIfEnvironmentVariable(
    named = Databases.POSTGRES_URL,
    matches = ".+",
    disabledReason = "needs a server: run under bin/with-postgres")
@Tag("slow")
@interface NeedsPostgres {}
