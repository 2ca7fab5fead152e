/** An argument as it must be typed in a POSIX shell. */
export const shellWord = (word: string): string =>
  /^[\p{L}\d_@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
