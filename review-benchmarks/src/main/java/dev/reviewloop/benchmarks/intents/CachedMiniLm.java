package dev.reviewloop.benchmarks.intents;

import static java.util.Objects.requireNonNull;

import dev.reviewloop.langchain4j.Embedders;
import dev.reviewloop.meaning.Embedder;
import dev.reviewloop.meaning.Example;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** MiniLM's vectors for known texts. They are kept in a file, since embedding takes minutes. */
final class CachedMiniLm implements Embedder {
  private static final int DIMENSIONS = 384;
  private static final Path FILE =
      Path.of(System.getProperty("java.io.tmpdir"), "review-loop-minilm.vectors");

  private final Map<String, float[]> vectors = new HashMap<>();

  /** Embeds all the examples now, so that no later timing includes it. */
  CachedMiniLm(List<List<Example>> splits) throws IOException {
    List<String> texts = splits.stream().flatMap(List::stream).map(Example::text).toList();
    Map<String, float[]> cache = load();
    List<String> missing =
        texts.stream()
            .map(CachedMiniLm::key)
            .distinct()
            .filter(key -> !cache.containsKey(key))
            .toList();
    if (!missing.isEmpty()) {
      System.err.println("Embedding " + missing.size() + " texts into " + FILE);
      Iterator<float[]> fresh = Embedders.miniLm().embed(missing).iterator();
      missing.forEach(key -> cache.put(key, fresh.next()));
      save(cache);
    }
    texts.forEach(text -> vectors.put(text, cache.get(key(text))));
  }

  @Override
  public String name() {
    return "cached-minilm";
  }

  @Override
  public List<float[]> embed(List<String> texts) {
    return texts.stream().map(this::vector).toList();
  }

  private float[] vector(String text) {
    return requireNonNull(vectors.get(text), "the text was not embedded beforehand");
  }

  // MiniLM's tokenizer ignores spacing.
  private static String key(String text) {
    return text.replaceAll("(?U)\\s+", " ").strip();
  }

  private static Map<String, float[]> load() throws IOException {
    Map<String, float[]> cache = new HashMap<>();
    if (Files.exists(FILE)) {
      try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(FILE)))) {
        for (int left = in.readInt(); left > 0; left--) {
          var vector = new float[DIMENSIONS];
          cache.put(in.readUTF(), vector);
          ByteBuffer.wrap(in.readNBytes(DIMENSIONS * Float.BYTES)).asFloatBuffer().get(vector);
        }
      }
    }
    return cache;
  }

  private static void save(Map<String, float[]> cache) throws IOException {
    Path draft = Files.createTempFile("review-loop-minilm", ".part");
    try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)))) {
      out.writeInt(cache.size());
      for (Map.Entry<String, float[]> entry : cache.entrySet()) {
        out.writeUTF(entry.getKey());
        for (float number : entry.getValue()) {
          out.writeFloat(number);
        }
      }
    }
    Files.move(draft, FILE, StandardCopyOption.ATOMIC_MOVE);
  }
}
