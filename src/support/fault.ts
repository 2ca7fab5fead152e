import { inLanguage, type Phrase } from "./language.ts";

/** A fault of the spec, the command line or the machine, with a message for whoever can mend it. */
export class Fault extends Error {
  readonly phrase: Phrase;

  /** One that may end up in a result gives a phrase, since results hold it in every language. */
  constructor(message: string | Phrase) {
    const phrase = typeof message === "string" ? () => message : message;
    super(phrase());
    this.phrase = phrase;
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Fault ? error.phrase() : error instanceof Error ? error.message : String(error);

/** An error as a result holds it. */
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
