package gabaritoruntime;

/** Imported in place of the real class, which cannot be extended. */
public final class ThreadLocalRandom extends SteeredRandom {
  private static final ThreadLocalRandom INSTANCE = new ThreadLocalRandom();

  private ThreadLocalRandom() {
    super(java.util.concurrent.ThreadLocalRandom.current());
  }

  /** The real class also has one instance, and this call gives the calling thread its seed. */
  public static ThreadLocalRandom current() {
    java.util.concurrent.ThreadLocalRandom.current();
    return INSTANCE;
  }
}
