package dev.reviewloop.internal.settings;

import com.google.auto.value.AutoValue;
import dev.reviewloop.settings.SettingsVersion;
import java.time.Instant;
import java.util.Optional;

/** Makes a {@link SettingsVersion}. */
@AutoValue
abstract class SettingsVersionValue implements SettingsVersion {
  static SettingsVersion none() {
    return new AutoValue_SettingsVersionValue(0, "{}", Optional.empty(), Optional.empty());
  }

  static SettingsVersion of(int version, String json, String admin, Instant at) {
    return new AutoValue_SettingsVersionValue(version, json, Optional.of(admin), Optional.of(at));
  }
}
