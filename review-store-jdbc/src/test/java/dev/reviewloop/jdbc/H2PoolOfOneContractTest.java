package dev.reviewloop.jdbc;

import com.zaxxer.hikari.HikariDataSource;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class H2PoolOfOneContractTest extends PooledContract {
  @Override
  HikariDataSource newPool() {
    return Databases.pool(
        Databases.h2(";MODE=PostgreSQL;DATABASE_TO_LOWER=TRUE;IGNORECASE=TRUE"), 1, false);
  }
}
