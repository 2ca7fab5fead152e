import { folded, type Token } from "../tokens.ts";
import type { Exchange, Pair } from "./exchanges.ts";
import type { Statement } from "./statements.ts";

const spelled = (tokens: Token[]): string => tokens.map(({ raw }) => folded(raw)).join("");
const areDigits = (tokens: Token[]): boolean =>
  tokens.length > 2 && tokens.every(({ raw }) => /^\d$/.test(raw));

/** Whether the reference only tidies the case of a word that it has chosen or made. */
function tidiesCase({ field, expected }: Pair): boolean {
  if (!field.isCased) return false;
  if (field.source === "computed") return expected.raw === expected.raw.toUpperCase();
  return !field.isList;
}

/** Whether a line has the letters as one word, with a dot after each or with none. */
const hasInitials = ({ line }: Statement, letters: string): boolean =>
  folded(line.text)
    .replace(/(?<=\b\p{L})\. ?/gu, "")
    .split(/\P{L}+/u)
    .includes(letters);

/** Finds the first of the lines that spell a text's letters, one in each. */
function spelledDownwards(text: string, statements: Statement[]): Statement | undefined {
  const lines = statements.filter(({ line }) => /^\p{L}$/u.test(line.text));
  const said = folded(lines.map(({ line }) => line.text).join(""));
  return lines.length > 1 && said === text.replace(/\P{L}/gu, "") ? lines[0] : undefined;
}

/** Finds the line that has a list of letters as one word. */
function joinedLetters(pairs: Pair[], statements: Statement[]): Statement | undefined {
  const letters = pairs.map(({ expected }) => expected);
  if (letters.length < 2 || !letters.every(({ raw }) => /^\p{L}$/u.test(raw))) return undefined;
  const word = spelled(letters);
  return statements.find(({ line }) =>
    folded(line.text)
      .split(/\P{L}+/u)
      .includes(word),
  );
}

/**
 * Finds the line that spells the missing values in another way: with other spaces between the
 * digits or symbols, as "1 1 0 1" does 1101, with other dots between initials, in another case, or
 * with one letter a line.
 */
export function inOtherSpelling(
  pairs: Pair[],
  { statements, used }: Exchange,
): Statement | undefined {
  const joined = joinedLetters(pairs, statements);
  if (joined) return joined;
  const own = pairs.filter(({ field }) => field.source !== "echo" && !field.answer.isListed);
  const missing = own.filter(({ shown }) => !shown);
  if (missing.length === 0) return undefined;
  const wanted = missing.map(({ expected }) => expected);
  const [text, whole] = [spelled(wanted), spelled(own.map(({ expected }) => expected))];
  const mayBeInitials =
    own.every(({ expected }) => /^\p{Lu}+$/u.test(expected.raw)) && whole.length > 1;
  const downwards = spelledDownwards(whole, statements);
  if (downwards) return downwards;
  return statements.find((statement) => {
    const hasDots = /\b\p{L}\./u.test(
      `${statement.line.text} ${missing[0]?.fact.source.line.text}`,
    );
    if (mayBeInitials && hasDots && hasInitials(statement, whole)) return true;
    const said = statement.values.flatMap((one) =>
      used.has(one) || one.slot.origin === "echo" ? [] : one.token,
    );
    const isRespaced = areDigits(said) !== areDigits(wanted) || said[0]?.kind === "drawn";
    return spelled(said) === text && (isRespaced || missing.every(tidiesCase));
  });
}
