import { memoize } from "../support/collections.ts";
import type { Lang } from "../support/language.ts";
import { language } from "../support/language.ts";
import { required } from "../support/required.ts";

/**
 * The names of a message's placeholders. `{name}` takes text, a number or a list. `{name|or}` takes
 * a list of alternatives. `{name|day|days}` takes a count, and adds the singular or plural noun.
 */
type Placeholders<Text> = Text extends `${string}{${infer Placeholder}}${infer Rest}`
  ? (Placeholder extends `${infer Name}|${string}` ? Name : Placeholder) | Placeholders<Rest>
  : never;

type Value = string | number | readonly string[];
type Values<Text> = [Placeholders<Text>] extends [never] ? [] : [Record<Placeholders<Text>, Value>];
type WithSamePlaceholders<A, B> = [Placeholders<A>, Placeholders<B>] extends [
  Placeholders<B>,
  Placeholders<A>,
]
  ? unknown
  : never;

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
/** British English puts no comma before the last item of a list, like the rest of our text. */
const LIST_LOCALES = { en: "en-GB", "pt-BR": "pt-BR" };

const DECIMAL_POINTS = { en: ".", "pt-BR": "," };

/** Only a number that JavaScript would write with an exponent needs the formatter. */
export function decimal(value: number): string {
  const text = String(value);
  return /^[-\d.]+$/.test(text)
    ? text.replace(".", DECIMAL_POINTS[language()])
    : numberFormat(language()).format(value);
}

function filled(value: Value, [one, many]: string[]): string {
  if (typeof value === "string") return value;
  if (typeof value !== "number") {
    const type = one ? "disjunction" : "conjunction";
    return new Intl.ListFormat(LIST_LOCALES[language()], { type }).format(value);
  }
  if (!one) return decimal(value);
  const count = Math.abs(value) < 1000 ? decimal(value) : countFormat(language()).format(value);
  return `${count} ${value === 1 ? one : many}`;
}

/**
 * Defines a message in English and in Brazilian Portuguese. It does not compile unless both have
 * the same placeholders.
 */
export function m<English extends string, Portuguese extends string>(
  english: English,
  portuguese: Portuguese & WithSamePlaceholders<English, Portuguese>,
): (...values: Values<English>) => string {
  return (...values) =>
    (language() === "en" ? english : portuguese).replace(
      /\{([^{}]+)\}/g,
      (_, placeholder: string) => {
        const [name = "", ...forms] = placeholder.split("|");
        return filled(
          required((values as Record<string, Value>[])[0]?.[name], `a value for {${name}}`),
          forms,
        );
      },
    );
}
