export const LANGUAGES = ["en", "pt-BR"] as const;
export type Lang = (typeof LANGUAGES)[number];

let current: Lang = "en";

/** The language of messages. It is set once, before a command starts. */
export const language = (): Lang => current;

export function setLanguage(lang: Lang): void {
  current = lang;
}
