package gabaritoruntime;

import java.security.SecureRandom;
import java.util.Random;
import java.util.stream.IntStream;

/** Wraps a SteeredRandom, so that it can be assigned to a variable of type SecureRandom. */
final class SteeredSecureRandom extends SecureRandom {
  final SteeredRandom steered = new SteeredRandom(new Random(Pinned.seed()));

  /**
   * The return type is the superclass, so the JVM can verify the caller without loading this class.
   */
  static SecureRandom create() {
    return new SteeredSecureRandom();
  }

  @Override
  public int nextInt() {
    return steered.nextInt();
  }

  @Override
  public int nextInt(int bound) {
    return steered.nextInt(bound);
  }

  public int nextInt(int origin, int bound) {
    return steered.nextInt(origin, bound);
  }

  public long nextLong(long bound) {
    return steered.nextLong(bound);
  }

  public long nextLong(long origin, long bound) {
    return steered.nextLong(origin, bound);
  }

  @Override
  public boolean nextBoolean() {
    return steered.nextBoolean();
  }

  @Override
  public float nextFloat() {
    return steered.nextFloat();
  }

  @Override
  public double nextDouble() {
    return steered.nextDouble();
  }

  @Override
  public IntStream ints(int origin, int bound) {
    return steered.ints(origin, bound);
  }

  @Override
  public IntStream ints(long count, int origin, int bound) {
    return steered.ints(count, origin, bound);
  }

  @Override
  public double nextGaussian() {
    return steered.nextGaussian();
  }

  /** Every method of SecureRandom that this class does not override gets its bytes here. */
  @Override
  public void nextBytes(byte[] bytes) {
    steered.nextBytes(bytes);
  }
}
