package gabaritoruntime;

import java.security.SecureRandom;
import java.util.Random;

/** Hands out the scenario's random draws (see src/execute/draws.ts), with an event for each. */
public final class Draws {
  /**
   * A draw is free if the scenario does not choose its value. Only this many free draws emit an
   * event, so that an endless loop of them cannot flood the output.
   */
  private static final int MOST_FREE_EVENTS = 100;
  private static final String LIST = System.getenv("GABARITO_DRAWS");
  private static final String[] DRAWS = LIST == null || LIST.isEmpty() ? new String[0] : LIST.split(",");

  private static volatile boolean isOver = LIST == null;
  private static int steered;
  private static int free;

  static final class Draw {
    private final long pick;
    private final long of;
    final double fraction;
    final int rand;

    Draw(String text) {
      String[] fields = text.split("/");
      pick = Long.parseLong(fields[0]);
      of = Long.parseLong(fields[1]);
      fraction = Double.parseDouble(fields[2]);
      rand = Integer.parseInt(fields[3]);
    }

    long between(long origin, long bound) {
      if (pick == 1) return origin;
      if (pick == of) return bound - 1;
      long size = bound - origin;
      if (size > 0) return origin + (long) (fraction * size);
      return (long) (origin + fraction * ((double) bound - origin));
    }
  }

  /** Returns null if the scenario has no draws left, or had none. */
  static Draw take() {
    if (isOver) return null;
    synchronized (Draws.class) {
      if (steered == DRAWS.length) {
        noteFree();
        return null;
      }
      Pinned.emitEvent('d', ++steered);
      return new Draw(DRAWS[steered - 1]);
    }
  }

  static void noteFree() {
    if (isOver) return;
    synchronized (Draws.class) {
      if (free < MOST_FREE_EVENTS) Pinned.emitEvent('f', ++free);
      else isOver = steered == DRAWS.length;
    }
  }

  /** The class is passed so that a program that forgot to import it still fails to compile. */
  public static Random random(Class<Random> type, long seed) {
    return LIST == null ? new Random(seed) : SteeredRandom.over(new Random(seed));
  }

  public static SecureRandom secureRandom(Class<SecureRandom> type) {
    return LIST == null ? new SecureRandom() : SteeredSecureRandom.create();
  }
}
