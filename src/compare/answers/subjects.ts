import type { Line } from "../segments.ts";
import { folded, type Token } from "../tokens.ts";
import type { Fact } from "./key/answer.ts";
import type { Mention } from "./mentions.ts";
import { isComparative, isOutcome } from "./opposites.ts";
import { stemOf } from "./terms.ts";

/** Whom a word describes: the player or the player's guess, or the program or its secret. */
type Subject = "player" | "program" | "other";

/** A subject is not sought further back than this many characters, which keeps the work linear. */
const LONGEST_CLAUSE = 80;

const clauseBefore = ({ text }: Line, { start }: Token): string =>
  folded(text.slice(Math.max(start - LONGEST_CLAUSE, 0), start))
    .split(/[.,;:!?]/)
    .at(-1) ?? "";

const ADVICE = /\b(?:try|go|aim|tente|digite|escolha|chute um)\b|^ ?(?:guess|chute)(?: a)? $/;
const GUESS =
  /\b(?:guess(?:ed)?|entered|typed|palpite|chute|chutou|tentativa|digit(?:ou|ado)|(?:your|seu) (?:number|numero|valor))\b/;
const EXCESS = /\b(?:too|muito) $/;
const COMPARISON = /(?:er|less|more|maior|menor|(?:mais|menos)(?: \w+)?)$/;

/** "Too high" and "Your guess is higher" describe the guess, and a plain "Higher" the secret. */
function subjectOfHint(clause: string, word: string): Subject | undefined {
  if (ADVICE.test(clause)) return "program";
  if (GUESS.test(clause)) return "player";
  if (COMPARISON.test(clause + word)) return "program";
  return EXCESS.test(clause) ? "player" : undefined;
}

const GUESSING = /\b(?:guess|secret|palpite|chute|adivinh|pensei)/i;

/** A comparison is a hint if the reference then reads again, or if the game is about guessing. */
function mayBeHint({ source: { line, golden } }: Fact, said: Line): boolean {
  const asked = golden.turns[line.turn - 1]?.output.slice(-LONGEST_CLAUSE) ?? "";
  return line.turn < golden.turns.length - 1 || GUESSING.test(`${asked} ${line.text} ${said.text}`);
}

const PLAYER = /^(?:you|player|user|voce|vc|tu|jogador|usuario)$/;
const PROGRAM = /^(?:i|computer|cpu|pc|machine|eu|dealer|house|bot|computador|maquina|banca)$/;

/** The nearest name before "wins" says who does. */
function subjectOfOutcome(clause: string): Subject | undefined {
  if (/\b(?:(?:player|jogador) \d|opponent|enemy|oponente|adversario|inimigo) $/.test(clause))
    return "other";
  const name = clause.split(/\W+/).findLast((word) => PLAYER.test(word) || PROGRAM.test(word));
  return name === undefined ? undefined : PLAYER.test(name) ? "player" : "program";
}

const HINTS = { isOfKind: isComparative, subjectOf: subjectOfHint };
const OUTCOMES = { isOfKind: isOutcome, subjectOf: subjectOfOutcome };

/**
 * Whether a word such as "higher" or "wins" has another subject than in the reference, so that it
 * may give the opposite answer. This may only raise a doubt.
 */
export function hasOppositeSubject(fact: Fact, { statement, answer }: Mention): boolean {
  if (answer.rule.says) return false;
  const kinds = mayBeHint(fact, statement.line) ? [HINTS, OUTCOMES] : [OUTCOMES];
  return kinds.some(({ isOfKind, subjectOf }) => {
    const term = statement.terms.find(({ text }) => isOfKind(text) && answer.terms.includes(text));
    if (!term) return false;
    const subjectIn = (line: Line, word?: Token) =>
      word && subjectOf(clauseBefore(line, word), word.text);
    const words = fact.source.tokens.filter(({ text }) => isOfKind(stemOf(text)));
    const word = words.find(({ text }) => stemOf(text) === term.text) ?? words[0];
    const due = subjectIn(fact.source.line, word);
    const said = subjectIn(statement.line, term.token);
    return due !== undefined && due !== "other" && said !== undefined && due !== said;
  });
}
