const IDS = ["c", "cpp", "python", "java", "javascript", "typescript"] as const;

export type ParsedLanguage = (typeof IDS)[number];

/** The languages with a grammar. Importing this loads no native code. */
export const PARSED_LANGUAGES: readonly string[] = IDS;

export const isParsed = (language: string): language is ParsedLanguage =>
  PARSED_LANGUAGES.includes(language);

/** Languages whose syntax trees are alike enough to share a rule. */
export type Family = "c" | "python" | "java" | "javascript";

export function familyOf(language: ParsedLanguage): Family {
  if (language === "cpp") return "c";
  return language === "typescript" ? "javascript" : language;
}
