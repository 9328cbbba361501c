package dev.reviewloop.settings;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.time.Instant;
import java.util.Optional;

/** One version of a tenant's stored settings. */
@LibraryImplemented
public interface SettingsVersion {
  /** Counts from 1. Version 0 sets nothing, and stands until one is published. */
  int version();

  /** A JSON object of the keys that it sets. */
  String json();

  /** Who published it. */
  Optional<String> publishedBy();

  /** When it was published. */
  Optional<Instant> publishedAt();
}
