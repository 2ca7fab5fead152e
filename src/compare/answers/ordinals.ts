import { shapeOf } from "../presentation/forms.ts";
import type { Token } from "../tokens.ts";
import type { AnswerKey } from "./key/key.ts";
import { stemOf } from "./terms.ts";

const ORDINALS = [
  "primeiro first",
  "segundo second",
  "terceiro third",
  "quarto fourth",
  "quinto fifth",
  "sexto sixth",
  "setimo seventh",
  "oitavo eighth",
  "nono ninth",
  "decimo tenth",
].map((names) => names.split(" "));

/** The number that each ordinal word means. Plurals are left out, since "seconds" is a unit. */
const PLACE_OF = new Map(
  ORDINALS.flatMap((names, index) =>
    names.flatMap((name) =>
      [name, name.replace(/o$/, "a")].map((one) => [one, index + 1] as const),
    ),
  ),
);
const SUFFIX = /^(?:[ºª°]|st|nd|rd|th)$/i;
const IN_DIGITS = /(?<!\d)\d+(?= ?[ºª°]|(?:st|nd|rd|th)\b)/gi;

/** A line's shape, in which `1st` and `2nd` are alike. */
const ordinalShape = (line: string): string => shapeOf(line).replace(/#(?:st|nd|rd|th)\b/gi, "#");

/** Whether some value that the reference computes is always small enough to be a position. */
function hasPositions({ answers, facts }: AnswerKey): boolean {
  const all = [...facts.values()].flat();
  return answers.some((answer) =>
    answer.fields.some(
      (field, index) =>
        !field.isOptional &&
        all
          .flatMap((fact) => (fact.answer === answer ? (fact.values[index] ?? []) : []))
          .every(({ raw }) => ORDINALS[Number(raw) - 1] !== undefined),
    ),
  );
}

/**
 * Makes a function that rewrites `second`, `segundo` and `2nd` in the form that the reference has.
 * `printed` holds all the lines of the program that is being read.
 */
export function ordinalReader(
  key: AnswerKey,
  printed: string[],
): (tokens: Token[], line: string) => Token[] {
  const ownWords = ORDINALS.map((names) => names.find((name) => key.words.has(stemOf(name))));
  const givesPositions = hasPositions(key);
  const areValues = givesPositions && !ownWords.some(Boolean);
  // A line that says "4th" in one run gives a position, so its "1st" is not the reference's
  // "first".
  const positionShapes = new Set(
    (givesPositions && !areValues ? printed : [])
      .filter((line) => line.match(IN_DIGITS)?.some((digits) => !ownWords[Number(digits) - 1]))
      .map(ordinalShape),
  );
  return (tokens, line) => {
    if (positionShapes.size > 0 && positionShapes.has(ordinalShape(line))) return tokens;
    return tokens.flatMap((token, at): Token | Token[] => {
      const [before, next] = [tokens[at - 1], tokens[at + 1]];
      const wordFor = (number?: Token, suffix?: Token) =>
        number?.kind === "number" && suffix && SUFFIX.test(suffix.raw)
          ? ownWords[Number(number.raw) - 1]
          : undefined;
      if (wordFor(before, token)) return [];
      const word = wordFor(token, next);
      if (word) return { kind: "word", text: word, raw: token.raw + next?.raw, start: token.start };
      // After a number, as in "1 second", the word is a unit.
      const place = before?.kind === "number" ? undefined : PLACE_OF.get(token.text);
      return place && areValues
        ? { ...token, kind: "number", text: String(place), decimals: 0 }
        : token;
    });
  };
}
