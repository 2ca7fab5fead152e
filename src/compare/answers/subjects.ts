import type { Line } from "../segments.ts";
import { folded, type Token } from "../tokens.ts";
import type { Fact } from "./key/answer.ts";
import type { Mention } from "./mentions.ts";
import { isComparative, isOutcome } from "./opposites.ts";
import { stemOf } from "./terms.ts";

/** Whom a word describes: the player or the player's guess, or the program or its secret. */
type Subject = "player" | "program";

/** A subject is not sought further back than this many characters, which keeps the work linear. */
const LONGEST_CLAUSE = 80;

const clauseBefore = ({ text }: Line, { start }: Token): string =>
  folded(text.slice(Math.max(start - LONGEST_CLAUSE, 0), start))
    .split(/[.,;!?]/)
    .at(-1) ?? "";

const GUESS_IS =
  /\b(?:guess|guessed|palpite|chute|tentativa|jogada|(?:your|seu) (?:number|numero|valor)|digitado)\b.*\b(?:is|was|e|eh|foi|esta)\b/;
const EXCESS = /\b(?:too|muito) $/;
const COMPARISON = /(?:er|less|more|maior|menor|(?:mais|menos)(?: \w+)?)$/;

/** "Too high" and "Your guess is higher" describe the guess, and a plain "Higher" the secret. */
function subjectOfComparative(clause: string, word: string): Subject | undefined {
  if (!COMPARISON.test(clause + word)) return EXCESS.test(clause) ? "player" : undefined;
  return GUESS_IS.test(clause) ? "player" : "program";
}

const PLAYER = /^(?:you|player|user|voce|vc|tu|jogador|usuario)$/;
const PROGRAM = /^(?:i|computer|cpu|pc|machine|eu|computador|maquina)$/;

/** The nearest name before "wins" says who does. */
function subjectOfOutcome(clause: string): Subject | undefined {
  const name = clause.split(/\W+/).findLast((word) => PLAYER.test(word) || PROGRAM.test(word));
  return name === undefined ? undefined : PLAYER.test(name) ? "player" : "program";
}

const KINDS = [
  { isOfKind: isComparative, subjectOf: subjectOfComparative },
  { isOfKind: isOutcome, subjectOf: subjectOfOutcome },
];

/**
 * Whether a word such as "higher" or "wins" has another subject than in the reference, so that it
 * may give the opposite answer. This may only raise a doubt.
 */
export function hasOppositeSubject({ source }: Fact, { statement, answer }: Mention): boolean {
  if (answer.rule.says) return false;
  return KINDS.some(({ isOfKind, subjectOf }) => {
    const term = statement.terms.find(({ text }) => isOfKind(text) && answer.terms.includes(text));
    if (!term) return false;
    const subjectIn = (line: Line, word?: Token) =>
      word && subjectOf(clauseBefore(line, word), word.text);
    const words = source.tokens.filter(({ text }) => isOfKind(stemOf(text)));
    const word = words.find(({ text }) => stemOf(text) === term.text) ?? words[0];
    const [due, said] = [subjectIn(source.line, word), subjectIn(statement.line, term.token)];
    return due !== undefined && said !== undefined && due !== said;
  });
}
