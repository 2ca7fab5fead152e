package gabaritoruntime;

import gabaritoruntime.Draws.Draw;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Returns the scenario's draws, and then values from `source`. Random has some of these methods
 * only since Java 17. To compile on older versions, those have no Override annotation and do not
 * call the same method of `source`.
 */
public class SteeredRandom extends Random {
  private final Random source;

  SteeredRandom(Random source) {
    super(0);
    this.source = source;
  }

  /**
   * The return type is the superclass, so the JVM can verify the caller without loading this class.
   */
  static Random over(Random source) {
    return new SteeredRandom(source);
  }

  /** Returns the source of a steered generator, or the argument itself if it is not steered. */
  static Random sourceOf(Random random) {
    if (random instanceof SteeredSecureRandom) return ((SteeredSecureRandom) random).steered.source;
    return random instanceof SteeredRandom ? ((SteeredRandom) random).source : random;
  }

  private static void require(boolean isOrdered) {
    if (!isOrdered) throw new IllegalArgumentException("bound must be greater than origin");
  }

  /** Random's constructor calls this before there is a source. */
  @Override
  public void setSeed(long seed) {
    if (source != null) source.setSeed(seed);
  }

  /** Every method of Random that this class does not override gets its bits here. */
  @Override
  protected int next(int bits) {
    Draws.noteFree();
    return source.nextInt() >>> (32 - bits);
  }

  /** Programs reduce this value with %, so it is the value that C's rand would return. */
  @Override
  public int nextInt() {
    Draw draw = Draws.take();
    return draw == null ? source.nextInt() : draw.rand;
  }

  @Override
  public int nextInt(int bound) {
    int natural = source.nextInt(bound);
    Draw draw = Draws.take();
    return draw == null ? natural : (int) draw.between(0, bound);
  }

  public int nextInt(int origin, int bound) {
    return (int) nextLong(origin, bound);
  }

  @Override
  public long nextLong() {
    Draws.noteFree();
    return source.nextLong();
  }

  public long nextLong(long bound) {
    if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
    return nextLong(0, bound);
  }

  public long nextLong(long origin, long bound) {
    require(origin < bound);
    Draw draw = Draws.take();
    if (draw != null) return draw.between(origin, bound);
    long size = bound - origin;
    if (size > 0) return origin + (source.nextLong() >>> 1) % size;
    return source.longs(origin, bound).iterator().nextLong();
  }

  @Override
  public boolean nextBoolean() {
    Draw draw = Draws.take();
    return draw == null ? source.nextBoolean() : draw.between(0, 2) == 1;
  }

  @Override
  public float nextFloat() {
    Draw draw = Draws.take();
    return draw == null ? source.nextFloat() : Math.min((float) draw.fraction, Math.nextDown(1f));
  }

  @Override
  public double nextDouble() {
    Draw draw = Draws.take();
    return draw == null ? source.nextDouble() : draw.fraction;
  }

  public double nextDouble(double bound) {
    return nextDouble(0, bound);
  }

  public double nextDouble(double origin, double bound) {
    require(origin < bound);
    return Math.min(origin + nextDouble() * (bound - origin), Math.nextDown(bound));
  }

  @Override
  public IntStream ints(int origin, int bound) {
    require(origin < bound);
    return IntStream.generate(() -> nextInt(origin, bound));
  }

  @Override
  public IntStream ints(long count, int origin, int bound) {
    return ints(origin, bound).limit(count);
  }

  @Override
  public double nextGaussian() {
    Draws.noteFree();
    return source.nextGaussian();
  }

  @Override
  public void nextBytes(byte[] bytes) {
    Draws.noteFree();
    source.nextBytes(bytes);
  }
}
