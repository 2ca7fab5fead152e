import type { ClassifiedRun, Golden } from "../../model/golden.ts";
import type { Draw } from "../../model/run.ts";
import { required } from "../../support/required.ts";
import { type Inputs, inputsOf, type RunWithArgs, type ValueOrigin } from "../inputs.ts";
import type { Line } from "../segments.ts";
import { folded, isAlwaysValue, type Token, tokensOf } from "../tokens.ts";
import { FRAMED_LIST } from "./framed-lists.ts";
import type { AnswerKey } from "./key/key.ts";
import { emptyGap, type Gap, isLink, isStop, labelsOf } from "./labels.ts";
import { quotedIn } from "./quoted-input.ts";
import { clausesOf, NOT, spelledNumber, stemOf, type Term, termsOf, undenied } from "./terms.ts";

/** A submission's run of one scenario, and the golden that it is compared with. */
export interface ComparedRun extends RunWithArgs<ClassifiedRun> {
  golden: Golden;
  draws?: Draw[];
}

/** One line of a submission's output. */
export interface Statement {
  line: Line;
  terms: Term[];
  /** The different words of the line that have a meaning of their own. */
  content: string[];
  values: PrintedValue[];
  /** A key that is equal for lines that differ only in their values. */
  wording: string;
  /** The nearest heading above this line in its turn. */
  heading?: Statement;
  /** The line before this one in its turn. */
  above?: Statement;
}

/** One value that a submission printed. */
export interface PrintedValue {
  token: Token;
  statement: Statement;
  /** The position of this value among those of its run. */
  order: number;
  clause: number;
  /** The words beside it that say what it is. */
  label: string[];
  /** The value is a word such as `one`, which may not be meant as a number. */
  isSpelled: boolean;
  /** The previous value, if only a list separator stands between the two. */
  follows?: PrintedValue;
  slot: Slot;
}

/** One place in a program's output where it prints a value, over all of its runs. */
export interface Slot {
  size: number;
  origin?: ValueOrigin;
  /** Every value that was printed here is one of its run's inputs. */
  isTyped?: boolean;
  /** The values count up, but not from 0 or 1. */
  countsFromElsewhere?: boolean;
}

/** A run whose lines have been split into terms and values. */
export interface ParsedRun {
  compared: ComparedRun;
  inputs: Inputs;
  statements: Statement[];
}

const CONTEXT_WORDS = 3;
/** Python puts quotes around each text in a list. */
const LIST_SEPARATOR = /^(?:[,;|→-]|[-=]+>|','|",")?$/;
const LONGEST_SIGNS = 12;
const LONGEST_PHRASE = 500;

/** A value with the text that leads up to it. That text decides the value's slot. */
export interface ValueInContext {
  shown: PrintedValue;
  context: string;
  inputs: Inputs;
}

/**
 * Other spellings in which typed text still counts as repeated: without its spaces, or backwards.
 */
function respellings(input = ""): string[] {
  const words = input.length > LONGEST_PHRASE ? [] : (folded(input).match(/\p{L}+/gu) ?? []);
  return [words.join(""), ...words].flatMap((word) => [word, [...word].reverse().join("")]);
}

/** Reads two words as one where the reference has them so, as in `Fizz Buzz` and `under-weight`. */
function rejoined(tokens: Token[], known: ReadonlySet<string>): Token[] {
  // In "7 8 Fizz Buzz 11", the two are items of a list.
  const isSpacedList =
    tokens.filter(({ kind }) => kind === "number").length > 2 &&
    tokens.every(({ kind, text }) => kind !== "sign" || text === "-");
  if (isSpacedList) return tokens;
  const joined: Token[] = [];
  for (const token of tokens) {
    const lastAt = joined.length - (joined.at(-1)?.text === "-" ? 2 : 1);
    const last = joined[lastAt];
    const areWords =
      last?.kind === "word" &&
      token.kind === "word" &&
      last.text.length > 2 &&
      token.text.length > 2;
    if (areWords && known.has(stemOf(last.text + token.text)))
      joined.splice(lastAt, 2, {
        ...last,
        text: last.text + token.text,
        raw: `${last.raw}${joined[lastAt + 1]?.raw ?? " "}${token.raw}`,
      });
    else joined.push(token);
  }
  return joined;
}

/** Longer words are not tried, which keeps the work linear. */
const LONGEST_COMPOUND = 24;

/** Reads one word as two where the reference has them so, as in `Normalweight`. */
function parted(token: Token, known: ReadonlySet<string>): Token[] {
  const { kind, text, raw, start } = token;
  if (kind !== "word" || text.length > LONGEST_COMPOUND || known.has(stemOf(text))) return [token];
  for (let at = 3; at <= text.length - 3; at++)
    if (known.has(stemOf(text.slice(0, at))) && known.has(stemOf(text.slice(at))))
      return [
        { kind, text: text.slice(0, at), raw: raw.slice(0, at), start },
        { kind, text: text.slice(at), raw: raw.slice(at), start: start + at },
      ];
  return [token];
}

/** Splits the lines of one run into terms and values, and adds each value to `placed`. */
export function parseRun(
  compared: ComparedRun,
  lines: Line[],
  key: AnswerKey,
  reread: (tokens: Token[], line: string) => Token[],
  unframed: (line: string) => string,
  placed: ValueInContext[],
): ParsedRun {
  const inputs = inputsOf(compared);
  const expected = [
    ...(key.facts.get(compared.golden) ?? []).flatMap(({ values }) => values.flat()),
    ...(key.lines.get(compared.golden) ?? []).flatMap(({ values }) => [...values]),
  ];
  const known = new Set([...expected, ...inputs.values].map(({ text }) => text));
  const respelled = new Set(compared.run.turns.flatMap(({ input }) => respellings(input)));
  const notation = { ...key.notation, isKnown: (text: string) => known.has(text) };
  const isValue = (token: Token) =>
    isAlwaysValue(token) || (token.kind === "word" && known.has(token.text));
  let order = 0;

  /** Splits a word such as `primeThis`, in which a missing line break joined two sentences. */
  function splitJoinedSentences(token: Token): Token[] {
    const at = token.raw.search(/(?<=\p{Ll}{2})\p{Lu}\p{Ll}/u);
    if (at < 0 || isValue(token) || key.words.has(stemOf(token.text))) return [token];
    const stop: Token = { kind: "sign", text: ".", raw: "", start: token.start + at };
    return [
      ...tokensOf(token.raw.slice(0, at), notation, token.start),
      stop,
      ...tokensOf(token.raw.slice(at), notation, stop.start),
    ];
  }

  function read(line: Line): Statement {
    const first = FRAMED_LIST.exec(line.text)?.[1];
    const text = first && known.has(`-${first}`) ? line.text : unframed(line.text);
    const asPrinted = tokensOf(text, notation)
      .flatMap(splitJoinedSentences)
      .flatMap((token) => (isValue(token) ? token : parted(token, key.words)));
    const tokens = reread(rejoined(asPrinted, key.words), line.text);
    const terms = termsOf(
      tokens,
      (token) => isValue(token) || respelled.has(token.text) || spelledNumber(token) !== undefined,
      quotedIn(line, compared.run.turns),
    ).map((term) => ({ ...term, text: key.spell(term.text) }));
    const content = new Map(
      terms.filter(({ isContent }) => isContent).map(({ token, text }) => [token, text]),
    );
    const clauses = clausesOf(tokens);
    const statement: Statement = {
      line,
      terms,
      content: [...new Set(content.values())],
      values: [],
      wording: "",
    };
    const opener = tokens[0] && !isValue(tokens[0]) ? stemOf(tokens[0].text) : "";
    // The numbers of the label in "From 1 to 3: 1 2 3" share no slot with the list after it.
    const colon = line.text.indexOf(": ");
    const wording: string[] = [];
    const gaps: Gap[] = [emptyGap()];
    const named: PrintedValue[] = [];
    let context: string[] = [];
    let signs = "";
    let last: ValueInContext | undefined;
    for (const [at, token] of tokens.entries()) {
      const value = isValue(token) ? token : spelledNumber(token);
      const word = content.get(token);
      const gap = required(gaps.at(-1), "an open gap");
      if (value !== token) gap.tokens.push(token);
      if (isStop(token, tokens[at + 1])) gap.wordsBeforeStop ??= gap.words.length;
      if (value) {
        const isSpelled = value !== token;
        const follows =
          gap.words.length === 0 && LIST_SEPARATOR.test(signs) ? last?.shown : undefined;
        const shown: PrintedValue = {
          token: value,
          statement,
          order: order++,
          clause: required(clauses[at], "a clause for each token"),
          label: [],
          isSpelled,
          follows,
          slot: { size: 0 },
        };
        statement.values.push(shown);
        const own = {
          shown,
          inputs,
          context: `${opener} ${context.join(" ")} ${token.start < colon} ${signs} ${isSpelled ? token.text : key.notation.hex || token.kind}`,
        };
        placed.push(own);
        if (isSpelled) {
          shown.label = gap.words.slice(-CONTEXT_WORDS);
          continue;
        }
        if (wording.at(-1) !== "#") wording.push("#");
        gap.isSeparator = follows !== undefined;
        gaps.push(emptyGap());
        named.push(shown);
        [last, signs] = [own, ""];
      } else if (word !== undefined) {
        const isUnit = last !== undefined && gap.words.length === 0 && signs === "";
        gap.startsWithUnit ||= isUnit && !/^[:=]$/.test(tokens[at + 1]?.text ?? "");
        // "3 men" and "2 women" differ only in the word that follows.
        if (last && isUnit && wording.length < 2 + CONTEXT_WORDS) last.context += ` ${word}`;
        wording.push(word);
        gap.words.push(word);
        context = [...context.slice(1 - CONTEXT_WORDS), word];
        signs = "";
      } else if (signs.length < LONGEST_SIGNS) signs += token.text;
    }
    const labels = labelsOf(gaps, (word) => key.names.has(undenied(word)));
    for (const [index, shown] of named.entries()) {
      const [label, before] = [required(labels[index], "a label for each value"), named[index - 1]];
      const gap = required(gaps[index], "a gap before each value");
      const isItem = isLink(gap) || gap.isSeparator;
      // In "the best time was 41, by Ann", the words that name the number name the person too.
      const isSameSubject =
        label.length === 0 && before && (isItem || before.token.kind !== shown.token.kind);
      shown.label = isSameSubject ? before.label : label;
    }
    // A denial made only of small words, such as "6 was not entered", is not a bare value.
    if (content.size === 0 && named.length > 0 && terms.some((term) => term.text === NOT))
      wording.push(NOT);
    statement.wording = wording.join(" ") || line.text;
    return statement;
  }
  return { compared, inputs, statements: lines.map(read) };
}
