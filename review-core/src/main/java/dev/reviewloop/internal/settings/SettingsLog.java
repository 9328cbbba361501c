package dev.reviewloop.internal.settings;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reviewloop.internal.json.Documents;
import dev.reviewloop.internal.json.Fields;
import dev.reviewloop.settings.SettingsVersion;
import dev.reviewloop.store.Document;
import dev.reviewloop.store.DocumentDraft;
import dev.reviewloop.store.DocumentStore;
import dev.reviewloop.store.StoreException;
import java.time.Instant;
import java.util.Optional;

/** Keeps a tenant's settings as the versions of one document. They hold no user's text. */
public record SettingsLog(DocumentStore documents) {
  static final String NAME = "settings";

  /**
   * Returns the latest version's values.
   *
   * @throws StoreException if they cannot be read
   */
  public SettingValues values() {
    return values(latest());
  }

  int latest() {
    return documents.activeVersion(NAME).orElse(0);
  }

  SettingValues values(int version) {
    if (version == 0) {
      return SettingValues.NONE;
    }
    JsonNode values = Documents.read(document(version)).path("values");
    try {
      return SettingValues.of(Fields.of(values, NAME, SettingValues.KEYS));
    } catch (IllegalArgumentException e) {
      throw StoreException.refused(
          "Version " + version + " of the settings cannot be used: " + e.getMessage(), null);
    }
  }

  SettingsVersion find(int version) {
    return version == 0 ? SettingsVersionValue.none() : read(document(version));
  }

  /** Returns nothing if {@code after} is no longer the latest version. */
  public Optional<SettingsVersion> add(SettingValues values, int after, String admin, Instant at) {
    String body = Documents.body().put("by", admin).set("values", values.json()).toString();
    return documents
        .add(DocumentDraft.of(NAME, body, at).ifActive(after).build())
        .map(SettingsLog::read);
  }

  private Document document(int version) {
    return documents
        .find(NAME, version)
        .orElseThrow(
            () ->
                StoreException.refused("Version " + version + " of the settings is missing", null));
  }

  private static SettingsVersion read(Document document) {
    JsonNode body = Documents.read(document);
    return SettingsVersionValue.of(
        document.version(),
        body.path("values").toString(),
        body.path("by").asText(),
        document.createdAt());
  }
}
