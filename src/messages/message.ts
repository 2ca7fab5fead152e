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

const GRAMMAR = {
  en: { and: "and", or: "or", point: ".", thousands: "," },
  "pt-BR": { and: "e", or: "ou", point: ",", thousands: "." },
};

export const decimal = (value: number): string =>
  String(value).replace(".", GRAMMAR[language()].point);

function filled(value: Value, [one, many]: string[]): string {
  const grammar = GRAMMAR[language()];
  if (typeof value === "string") return value;
  if (typeof value !== "number")
    return value.length < 2
      ? value.join("")
      : `${value.slice(0, -1).join(", ")} ${one ? grammar.or : grammar.and} ${value.at(-1)}`;
  if (!one) return decimal(value);
  const grouped = decimal(value).replace(/(?<=^\d+)(?=(\d{3})+$)/g, grammar.thousands);
  return `${grouped} ${value === 1 ? one : many}`;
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
