package dev.reviewloop.turn;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Makes ids for turns that have none. They sort in the order in which one process made them, which
 * keeps an index compact and orders turns that share a time. They are not secrets.
 */
final class TurnIds {
  private static final AtomicLong TICK = new AtomicLong();
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

  private TurnIds() {}

  static String next() {
    long tick =
        TICK.accumulateAndGet(
            System.currentTimeMillis() << 16, (last, now) -> Math.max(last + 1, now));
    long random = ThreadLocalRandom.current().nextLong();
    // By hand, since this is on the reply's path and HexFormat would make three strings.
    var id = new byte[32];
    EIGHT_BYTES.set(id, 0, hex(tick >>> 32));
    EIGHT_BYTES.set(id, 8, hex(tick));
    EIGHT_BYTES.set(id, 16, hex(random >>> 32));
    EIGHT_BYTES.set(id, 24, hex(random));
    return new String(id, StandardCharsets.ISO_8859_1);
  }

  /** Returns the eight hexadecimal digits of the low 32 bits, one in each byte. */
  static long hex(long bits) {
    long digits = bits & 0xFFFFFFFFL;
    digits = (digits | (digits << 16)) & 0x0000FFFF0000FFFFL;
    digits = (digits | (digits << 8)) & 0x00FF00FF00FF00FFL;
    digits = (digits | (digits << 4)) & (0x0F * EACH_BYTE);
    long letters = ((digits + 6 * EACH_BYTE) >>> 4) & EACH_BYTE;
    return digits + '0' * EACH_BYTE + ('a' - '0' - 10) * letters;
  }
}
