package gabaritoruntime;

/** Submissions import this in place of the real class, which cannot be extended. */
public final class ThreadLocalRandom extends SteeredRandom {
  private static final ThreadLocalRandom INSTANCE = new ThreadLocalRandom();

  private ThreadLocalRandom() {
    super(java.util.concurrent.ThreadLocalRandom.current());
  }

  /** The real current() must still be called, because it seeds the calling thread. */
  public static ThreadLocalRandom current() {
    java.util.concurrent.ThreadLocalRandom.current();
    return INSTANCE;
  }
}
