export const MOST_FILES = 20_000;

/** Names that start with a dot are junk, apart from these. */
export const WANTED_DOT_NAMES = /^\.(github|cs50\.ya?ml|timelimit)$/i;

export interface StoredFile {
  size: number;
  read(): Promise<Buffer>;
}

export interface Listing {
  /** A link that leads outside has no file. That is an error only if a test needs it. */
  files: Map<string, StoredFile | undefined>;
  close(): void;
}
