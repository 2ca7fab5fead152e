/**
 * Optimising code that is only warm, and collecting a small heap often, takes time from the
 * programs that are being graded. Only Node 20's V8 is known to take these flags.
 */
export const v8Flags = (): string[] =>
  process.versions.v8.startsWith("11.3.")
    ? ["--interrupt-budget=1500000", "--semi-space-growth-factor=32"]
    : [];
