import type { View } from "../../kit/index.ts";
import { tidy, words } from "../../kit/text.ts";
import { say } from "../../messages/index.ts";
import type { ClassifiedTurn } from "../../model/golden.ts";
import { rawOutput } from "../../model/run.ts";
import type { TokenFlags, Trim, ViewChoice } from "../../model/spec.ts";
import { groupBy, once } from "../../support/collections.ts";
import { Fault, messageOf } from "../../support/fault.ts";
import { SecretFault } from "../../support/secret-fault.ts";
import { answerLines, joinedLines, LINE_BREAK, type Line, linesOf } from "../segments.ts";
import { canonical, numberPattern, sameNumber, sameToken } from "./numbers.ts";
import { isSameLayout, type Layout, pictureLayouts } from "./pictures.ts";

/** One thing that a view sees, and where it was printed. */
export interface Item {
  key: string;
  turn: number;
  line: number;
  /**
   * Present if the item is only a part of its line. It is then the nth match of this pattern there.
   */
  part?: { pattern: RegExp; ordinal: number };
  wording?: string;
  /** Finding a layout is slow and seldom needed, so it is done on demand. */
  layout?(): Layout | undefined;
}

/** Reduces a run to the items that are compared. */
export interface Comparator {
  read(turns: ClassifiedTurn[]): Item[];
  same(expected: Item, actual: Item): boolean;
  /** Other fair ways to read a pair of runs. A submission passes if any reading agrees. */
  alternatives: Comparator["read"][];
  /** Reads turn by turn, to say where a run went wrong, if `read` joins turns. */
  locate?: Comparator["read"];
  /** A run that fails this comparator and passes the relaxed one has only a formatting failure. */
  relaxed?: Comparator;
  /** Reduces a line to the form that is compared. Only the views that read words have it. */
  fold?(text: string): string;
  /** Under this view, right answers in other words are only a formatting failure. */
  forgivesWording?: true;
  ignoresPrompts: boolean;
}

const sameKey: Comparator["same"] = (expected, actual) =>
  expected.key === actual.key &&
  (!expected.layout?.()?.hasGaps || isSameLayout(expected.layout(), actual.layout?.()));

/** A view that skips presentation and reduces every other line on its own. */
function byLine(reduce: (lines: Line[]) => Item[], same = sameKey): Comparator {
  const withoutRoles = (turns: ClassifiedTurn[]) =>
    turns.map(({ output }) => ({ output, prompts: [] }));
  return {
    read: (turns) => reduce(joinedLines(turns).filter(({ role }) => role === "answer")),
    same,
    // Output that equals the golden must pass, whatever was taken for a prompt in either run.
    alternatives: [(turns) => reduce(joinedLines(withoutRoles(turns)))],
    locate: (turns) => reduce(answerLines(turns)),
    forgivesWording: true,
    ignoresPrompts: true,
  };
}

const itemsBy =
  (fold: (text: string) => string) =>
  (lines: Line[]): Item[] => {
    const layouts = once(() => pictureLayouts(lines));
    return lines
      .map((line) => ({
        key: fold(line.text),
        turn: line.turn,
        line: line.line,
        wording: line.text,
        layout: () => layouts().get(line),
      }))
      .filter(({ key }) => key !== "");
  };

/** Matches in the bytes of the whole output, prompts included, since a match may span a read. */
function matching(pattern: RegExp, isPart: boolean): Comparator["read"] {
  return (turns) => {
    const whole = turns.map(rawOutput).join("");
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

const tokens = (flags: TokenFlags): Comparator => ({
  read: matching(flags.space_change_sensitive ? /[^ \t-\r]+|[ \t-\r]+/g : /[^ \t-\r]+/g, true),
  same: (expected, actual) => sameToken(expected.key, actual.key, flags),
  alternatives: [],
  ignoresPrompts: false,
});

function custom(id: string, view: View): Comparator {
  const read =
    (withReworded: boolean) =>
    (turns: ClassifiedTurn[]): Item[] =>
      [...groupBy(linesOf(turns), ({ turn }) => turn)].flatMap(([turn, lines]) =>
        callView(
          id,
          view,
          lines.map(({ text }) => text),
        )
          .filter(
            ({ line, reworded }) =>
              !reworded || (withReworded && turn > 0 && lines[line]?.role !== "prompt"),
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
export class ViewFault extends SecretFault {
  constructor(id: string, error: unknown) {
    super(
      () => say.spec.viewFailed({ id }),
      () => messageOf(error),
    );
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

const WORDS: Comparator = { ...byLine(itemsBy(words)), fold: words };
const TEXT: Comparator = { ...byLine(itemsBy(tidy)), fold: tidy, relaxed: WORDS };
const exactLines = matching(/[^\n]*\n|[^\n]+/g, false);
const exactByTurn: Comparator["read"] = (turns) =>
  turns.flatMap((one, turn) => exactLines([one]).map((item) => ({ ...item, turn })));
const EXACT: Comparator = {
  read: exactByTurn,
  same: sameKey,
  alternatives: [exactLines],
  locate: exactByTurn,
  relaxed: WORDS,
  ignoresPrompts: false,
};

const trimming =
  (trim: Trim) =>
  (read: Comparator["read"]): Comparator["read"] =>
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

export function comparatorFor(
  choice: Exclude<ViewChoice, { name: "answers" | "checker" }>,
  views: ReadonlyMap<string, View> = new Map(),
): Comparator {
  switch (choice.name) {
    case "exact":
      return choice.trim
        ? {
            ...EXACT,
            read: trimming(choice.trim)(exactByTurn),
            locate: trimming(choice.trim)(exactByTurn),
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
