import type { View } from "../kit/index.ts";
import { tidy, words } from "../kit/text.ts";
import { say } from "../messages/index.ts";
import type { PromptedTurn, TokenFlags, Trim, ViewChoice } from "../model/spec.ts";
import { groupBy } from "../support/collections.ts";
import { Fault, messageOf } from "../support/fault.ts";
import { inLanguage } from "../support/language.ts";
import { canonical, numberPattern, sameNumber, sameToken } from "./numbers.ts";
import { pictureLayouts } from "./pictures.ts";
import { answerLines, joinedLines, LINE_BREAK, type Line, linesOf } from "./segments.ts";

/** One thing that a view sees, and where it was printed. */
export interface Item {
  key: string;
  turn: number;
  line: number;
  /** Where it stands, when it is only a part of its line: the nth match of a pattern there. */
  part?: { pattern: RegExp; ordinal: number };
  wording?: string;
  layout?: { order: string; hasGaps: boolean };
}

/** Reduces a run to the items that are compared. */
export interface Lens {
  read(turns: PromptedTurn[]): Item[];
  same(expected: Item, actual: Item): boolean;
  /** Other fair ways to read a pair of runs. A submission passes if any reading agrees. */
  alternatives: Lens["read"][];
  /** The alternatives lose track of turns, so they cannot say where a run went wrong. */
  joinsTurns?: true;
  /** The view that tells a formatting slip from a wrong answer. */
  relaxed?: Lens;
  ignoresPrompts: boolean;
}

const sameKey: Lens["same"] = (expected, actual) =>
  expected.key === actual.key &&
  (!expected.layout?.hasGaps || !actual.layout || expected.layout.order === actual.layout.order);

/** A view that skips prompts and reduces every other line on its own. */
function byLine(reduce: (lines: Line[]) => Item[], same = sameKey): Lens {
  const joined = (keepPrompts: boolean) => (turns: PromptedTurn[]) =>
    reduce(answerLines([{ output: joinedLines(turns, keepPrompts).join("\n"), prompts: [] }]));
  return {
    read: (turns) => reduce(answerLines(turns)),
    same,
    alternatives: [joined(false), joined(true)],
    joinsTurns: true,
    ignoresPrompts: true,
  };
}

const folded =
  (fold: (text: string) => string) =>
  (lines: Line[]): Item[] => {
    const layouts = pictureLayouts(lines);
    return lines
      .map((line) => ({
        key: fold(line.text),
        turn: line.turn,
        line: line.line,
        wording: line.text,
        layout: layouts.get(line),
      }))
      .filter(({ key }) => key !== "");
  };

/** Matches in the whole output, prompts included, since a match may span a read. */
function matching(pattern: RegExp, isPart: boolean): Lens["read"] {
  return (turns) => {
    const whole = turns.map(({ output }) => output).join("");
    let end = 0;
    const lineEnds = turns.flatMap(({ output }, turn) => {
      const start = end;
      end += output.length;
      const breaks = Array.from(
        output.matchAll(LINE_BREAK),
        (found) => start + found.index + found[0].length,
      );
      return [...breaks, end].map((at, line) => ({ at, turn, line }));
    });
    let current = 0;
    let ordinal = 0;
    return Array.from(whole.matchAll(pattern), ({ 0: key, index }) => {
      for (; (lineEnds[current]?.at ?? whole.length) <= index; current++) ordinal = 0;
      const { turn = 0, line = 0 } = lineEnds[current] ?? {};
      return { key, turn, line, ...(isPart && { part: { pattern, ordinal: ordinal++ } }) };
    });
  };
}

const tokens = (flags: TokenFlags): Lens => ({
  read: matching(flags.space_change_sensitive ? /[^ \t-\r]+|[ \t-\r]+/g : /[^ \t-\r]+/g, true),
  same: (expected, actual) => sameToken(expected.key, actual.key, flags),
  alternatives: [],
  ignoresPrompts: false,
});

function custom(id: string, view: View): Lens {
  const read =
    (withReworded: boolean) =>
    (turns: PromptedTurn[]): Item[] =>
      [...groupBy(linesOf(turns), ({ turn }) => turn)].flatMap(([turn, lines]) =>
        callView(
          id,
          view,
          lines.map(({ text }) => text),
        )
          .filter(
            ({ line, reworded }) => !reworded || (withReworded && turn > 0 && !lines[line]?.prompt),
          )
          .map(({ line, meaning, wording }) => ({
            key: meaning,
            turn,
            line: lines[line]?.line ?? 0,
            wording: wording ?? lines[line]?.text,
          })),
      );
  return { read: read(false), same: sameKey, alternatives: [read(true)], ignoresPrompts: true };
}

/** What a view threw may quote the output of a hidden scenario, so it is kept apart. */
export class ViewFault extends Fault {
  readonly brief: Fault;
  readonly reason: string;

  constructor(id: string, error: unknown) {
    super(() => `${say.spec.viewFailed({ id })}: ${messageOf(error)}`);
    this.brief = new Fault(() => say.spec.viewFailed({ id }));
    this.reason = inLanguage("en", () => messageOf(error));
  }
}

export function callView(id: string, view: View, lines: string[]): ReturnType<View> {
  try {
    const answers = view(lines);
    if (answers.every(({ line, meaning }) => line in lines && typeof meaning === "string"))
      return answers;
    throw new Fault(say.spec.badAnswers);
  } catch (error) {
    throw new ViewFault(id, error);
  }
}

const WORDS = byLine(folded(words));
const TEXT: Lens = { ...byLine(folded(tidy)), relaxed: WORDS };
const exactLines = matching(/[^\n]*\n|[^\n]+/g, false);
const EXACT: Lens = {
  read: (turns) =>
    turns.flatMap((one, turn) => exactLines([one]).map((item) => ({ ...item, turn }))),
  same: sameKey,
  alternatives: [exactLines],
  joinsTurns: true,
  relaxed: WORDS,
  ignoresPrompts: false,
};

const trimming =
  (trim: Trim) =>
  (read: Lens["read"]): Lens["read"] =>
  (turns) => {
    const items = read(turns);
    const isSolid = ({ key }: Item) => key.trim() !== "";
    const kept = items.slice(
      trim === "both" ? items.findIndex(isSolid) : 0,
      items.findLastIndex(isSolid) + 1,
    );
    return kept.map((item, index) => {
      const key = index === 0 && trim === "both" ? item.key.trimStart() : item.key;
      return { ...item, key: index === kept.length - 1 ? key.trimEnd() : key };
    });
  };

export function lensFor(choice: ViewChoice, views: ReadonlyMap<string, View> = new Map()): Lens {
  switch (choice.name) {
    case "exact":
      return choice.trim
        ? {
            ...EXACT,
            read: trimming(choice.trim)(EXACT.read),
            alternatives: EXACT.alternatives.map(trimming(choice.trim)),
          }
        : EXACT;
    case "text":
      return TEXT;
    case "words":
      return WORDS;
    case "tokens":
      return tokens(choice);
    case "numbers": {
      const pattern = numberPattern(choice.decimalComma ?? false);
      return byLine(
        (lines) =>
          lines.flatMap(({ text, turn, line }) =>
            (text.match(pattern) ?? []).map((number, ordinal) => ({
              key: canonical(number),
              turn,
              line,
              part: { pattern, ordinal },
            })),
          ),
        (expected, actual) =>
          sameNumber(expected.key, actual.key, choice.tolerance, choice.relativeTolerance),
      );
    }
    case "custom": {
      const view = views.get(choice.id);
      if (!view) throw new Error(`views.ts does not export "${choice.id}"`);
      return custom(choice.id, view);
    }
  }
}
