import { type Token, tokensOf } from "../tokens.ts";

const touches = (a: Token, b: Token): boolean => a.start + a.raw.length === b.start;

/**
 * Makes a function that reads the hyphen of `balance-4.5` as a minus. It does so only if the program
 * also prints that label with no hyphen, because otherwise the hyphen may be a separator.
 */
export function gluedSignReader(printed: string[]): (tokens: Token[], line: string) => Token[] {
  const labels = new Set(
    printed.flatMap((line) => line.split(/\d+/).slice(0, -1)).map((lead) => lead.trim()),
  );
  return (tokens, line) => {
    const read: Token[] = [];
    let from = 0;
    for (const token of tokens) {
      const [word, sign] = [read.at(-2), read.at(-1)];
      const isGlued =
        token.kind === "number" &&
        word?.kind === "word" &&
        sign?.text === "-" &&
        touches(word, sign) &&
        touches(sign, token) &&
        labels.has(line.slice(from, sign.start).trim());
      const [negative] = isGlued ? tokensOf(`-${token.text}`) : [];
      if (negative && sign)
        read[read.length - 1] = {
          ...token,
          text: negative.text,
          raw: `-${token.raw}`,
          start: sign.start,
        };
      else read.push(token);
      if (token.kind === "number") from = token.start + token.raw.length;
    }
    return read;
  };
}
