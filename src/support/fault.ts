import { inLanguage, type Phrase } from "./language.ts";

/**
 * An error in the spec, the command line or the machine. Its message is for whoever can mend it.
 */
export class Fault extends Error {
  readonly phrase: Phrase;

  /**
   * A fault that may be stored in a result takes a phrase, since results hold it in both languages.
   */
  constructor(message: string | Phrase) {
    const phrase = typeof message === "string" ? () => message : message;
    super(phrase());
    this.phrase = phrase;
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Fault ? error.phrase() : error instanceof Error ? error.message : String(error);

/** The fields in which a result stores an error. */
export function storedError(error: unknown) {
  const [english, portuguese] = [
    inLanguage("en", () => messageOf(error)),
    inLanguage("pt-BR", () => messageOf(error)),
  ];
  return {
    error: english,
    ...(portuguese !== english && { errorTranslations: { "pt-BR": portuguese } }),
  };
}

/** Gives undefined if the action throws. It is for work whose failure must not stop a command. */
export function ignoringErrors<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
/** Whoever was reading our output has gone, as `head` does. That is nobody's fault. */
export const isClosedPipe = (error: unknown): boolean =>
  error instanceof Error && "code" in error && error.code === "EPIPE";

export const isSystemError = (error: unknown): error is Error =>
  error instanceof Error && "syscall" in error;
