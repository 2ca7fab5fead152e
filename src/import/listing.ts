export const MOST_FILES = 20_000;

/** Names that start with a dot are junk, apart from these. */
export const WANTED_DOT_NAMES = /^\.(github|cs50\.ya?ml|timelimit)$/i;

export interface StoredFile {
  size: number;
  read(): Promise<Buffer>;
}

export interface Listing {
  /**
   * A link that is broken or leads outside maps to undefined. It is an error only if it is read.
   */
  files: Map<string, StoredFile | undefined>;
  close(): void;
}
