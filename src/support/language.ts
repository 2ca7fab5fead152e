export const LANGUAGES = ["en", "pt-BR"] as const;
export type Lang = (typeof LANGUAGES)[number];

/** A text that is put in words only when its language is known. */
export type Phrase = () => string;

/** What stored data carries beside its English, so that it is the same whoever made it. */
export type Translations<Value> = Partial<Record<Lang, Value>>;

let current: Lang = "en";

/** The language of messages. It is set once, before a command starts. */
export const language = (): Lang => current;

export function setLanguage(lang: Lang): void {
  current = lang;
}

/** `work` must not be asynchronous. */
export function inLanguage<Value>(lang: Lang, work: () => Value): Value {
  const before = current;
  current = lang;
  try {
    return work();
  } finally {
    current = before;
  }
}

/** Reads `pt_BR.UTF-8`, `pt-br`, `en-GB` and the like. */
export const languageNamed = (name: string): Lang | undefined =>
  LANGUAGES.find((lang) => lang.slice(0, 2) === name.toLowerCase().split(/[-_.@:]/)[0]);
