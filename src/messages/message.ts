import { memoize } from "../support/collections.ts";
import type { Lang } from "../support/language.ts";
import { language } from "../support/language.ts";

/**
 * A message's holes. `{name}` takes a text, a number or a list, `{name|or}` a list of alternatives,
 * and `{name|day|days}` a count with its noun.
 */
type Holes<Text> = Text extends `${string}{${infer Hole}}${infer Rest}`
  ? (Hole extends `${infer Name}|${string}` ? Name : Hole) | Holes<Rest>
  : never;

type Value = string | number | readonly string[];
type Values<Text> = [Holes<Text>] extends [never] ? [] : [Record<Holes<Text>, Value>];
type WithSameHoles<A, B> = [Holes<A>, Holes<B>] extends [Holes<B>, Holes<A>] ? unknown : never;

// Creating a formatter is slow, and most commands need few of them.
const numberFormat = memoize(
  (lang: Lang) =>
    new Intl.NumberFormat(lang, {
      useGrouping: false,
      signDisplay: "negative",
      maximumFractionDigits: 20,
    }),
);
const countFormat = memoize(
  (lang: Lang) => new Intl.NumberFormat(lang, { maximumFractionDigits: 20 }),
);
/** British English puts no comma before the last item of a list, and nor does the rest of our text. */
const LIST_LOCALES = { en: "en-GB", "pt-BR": "pt-BR" };

export const decimal = (value: number): string => numberFormat(language()).format(value);

function filled(value: Value, [one, many]: string[]): string {
  if (typeof value === "string") return value;
  if (typeof value !== "number") {
    const type = one ? "disjunction" : "conjunction";
    return new Intl.ListFormat(LIST_LOCALES[language()], { type }).format(value);
  }
  if (!one) return decimal(value);
  return `${countFormat(language()).format(value)} ${value === 1 ? one : many}`;
}

/** One message in English and in Brazilian Portuguese. Holes that differ do not compile. */
export function m<English extends string, Portuguese extends string>(
  english: English,
  portuguese: Portuguese & WithSameHoles<English, Portuguese>,
): (...values: Values<English>) => string {
  return (...values) =>
    (language() === "en" ? english : portuguese).replace(/\{([^{}]+)\}/g, (_, hole: string) => {
      const [name = "", ...forms] = hole.split("|");
      return filled((values as Record<string, Value>[])[0]?.[name] ?? "", forms);
    });
}
