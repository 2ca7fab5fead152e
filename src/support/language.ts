export const LANGUAGES = ["en", "pt-BR"] as const;
export type Lang = (typeof LANGUAGES)[number];

/** A message that is written out later, once its language is known. */
export type Phrase = () => string;

/** Stored data holds English text and these translations, so it is the same whoever made it. */
export type Translations<Value> = Partial<Record<Lang, Value>>;

let source = (): Lang => "en";

/** The language in which messages are written at this moment. */
export const language = (): Lang => source();

/** Says where the language comes from: the command's flags, the report's data, or each API call. */
export function setLanguageSource(read: () => Lang): void {
  source = read;
}

/** Does some work in another language. The work must not be asynchronous. */
export function inLanguage<Value>(lang: Lang, work: () => Value): Value {
  const before = source;
  source = () => lang;
  try {
    return work();
  } finally {
    source = before;
  }
}

/** Reads `pt_BR.UTF-8`, `pt-br`, `en-GB` and the like. */
export const languageNamed = (name: string): Lang | undefined =>
  LANGUAGES.find((lang) => lang.slice(0, 2) === name.toLowerCase().split(/[-_.@:]/)[0]);
