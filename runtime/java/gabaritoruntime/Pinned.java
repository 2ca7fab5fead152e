package gabaritoruntime;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/**
 * Provides a virtual clock and fixed random seeds. src/execute/languages/java.ts rewrites a
 * submission's calls to use this class, and src/execute/shim-events.ts reads the events.
 */
public final class Pinned {
  private static final long EPOCH = Long.parseLong(System.getenv("GABARITO_EPOCH"));
  private static final int LOOKS_PER_EVENT = 100;
  private static final PrintStream OUTPUT = new PrintStream(new FileOutputStream(FileDescriptor.out));
  private static final Random SHARED = new Random(EPOCH);

  private static long elapsed;
  private static long looks;

  static void emitEvent(char kind, long value) {
    System.out.flush();
    OUTPUT.print(new StringBuilder("\033_g").append(kind).append(value).append("\033\\"));
    OUTPUT.flush();
  }

  private static synchronized long advance(long milliseconds) {
    return elapsed += milliseconds;
  }

  public static void sleep(long milliseconds) throws InterruptedException {
    if (milliseconds < 0) throw new IllegalArgumentException("timeout value is negative");
    emitEvent('s', milliseconds);
    advance(milliseconds);
    // Threads may rely on a sleep for their order, so a program that has them really sleeps.
    if (Thread.activeCount() > 1) Thread.sleep(milliseconds);
  }

  public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
    sleep(milliseconds);
  }

  public static void sleep(Duration length) throws InterruptedException {
    sleep(length.toMillis());
  }

  public static void sleep(TimeUnit unit, long length) throws InterruptedException {
    sleep(Math.max(unit.toMillis(length), 0));
  }

  /** Each reading advances the clock, so that a busy wait ends and is recorded like a sleep. */
  public static synchronized long currentTimeMillis() {
    if (++looks % LOOKS_PER_EVENT == 0) emitEvent('s', LOOKS_PER_EVENT);
    return EPOCH * 1000 + advance(1);
  }

  public static long nanoTime() {
    return currentTimeMillis() * 1_000_000;
  }

  public static Clock clock() {
    return Clock.fixed(Instant.ofEpochMilli(currentTimeMillis()), ZoneOffset.UTC);
  }

  public static long seed() {
    return SHARED.nextLong();
  }

  public static double random() {
    Draws.Draw draw = Draws.take();
    return draw == null ? SHARED.nextDouble() : draw.fraction;
  }

  public static void shuffle(List<?> list) {
    shuffle(list, SHARED);
  }

  /** Languages shuffle in different ways, so a shuffle uses none of the scenario's draws. */
  public static void shuffle(List<?> list, Random random) {
    Draws.noteFree();
    Collections.shuffle(list, SteeredRandom.sourceOf(random));
  }
}
