export interface SourceFile {
  /** A relative path with forward slashes. */
  path: string;
  content: Buffer;
}
