import type { Token } from "../tokens.ts";

const isSignedGrade = (word: string): boolean => /^\p{L}+[-+]$/u.test(word);

function parted(token: Token): Token[] {
  const { kind, text, raw, start } = token;
  if (kind !== "word" || !isSignedGrade(text)) return [token];
  const sign = text.slice(-1);
  return [
    { kind, text: text.slice(0, -1), raw: raw.slice(0, -1), start },
    { kind: "sign", text: sign, raw: sign, start: start + raw.length - 1 },
  ];
}

/**
 * Makes a function that reads grades as the reference has them. If it has `B-`, so are `b-` and a
 * closing `B -`. If it has no such grade, the sign of `B- well done` only separates.
 */
export function gradeReader(known: ReadonlySet<string>): (tokens: Token[]) => Token[] {
  if (![...known].some(isSignedGrade)) return (tokens) => tokens.flatMap(parted);
  return (tokens) => {
    const read: Token[] = [];
    for (const [at, token] of tokens.entries()) {
      const letter = read.at(-1);
      const text = `${letter?.text}${token.text.replace("−", "-")}`;
      const closes = (tokens[at + 1]?.kind ?? "sign") === "sign";
      if (letter && closes && isSignedGrade(text) && known.has(text))
        read[read.length - 1] = { ...letter, text, raw: letter.raw + token.raw };
      else read.push(token);
    }
    return read;
  };
}
