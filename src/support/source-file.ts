export interface SourceFile {
  /** A relative path with forward slashes. */
  path: string;
  content: Buffer;
  /** It is the course's, and not the student's work. */
  isProvided?: true;
}

export const textFile = (path: string, text: string): SourceFile => ({
  path,
  content: Buffer.from(text),
});
