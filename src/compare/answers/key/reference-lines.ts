import type { ClassifiedRun, Golden } from "../../../model/golden.ts";
import type { Inputs } from "../../inputs.ts";
import { joinedLines, type Line } from "../../segments.ts";
import type { Notation, Token } from "../../tokens.ts";
import type { Layout } from "../../views/pictures.ts";
import { isPunctuation, stemOf } from "../terms.ts";
import type { ColumnTitles } from "../titles.ts";

/** A line of a golden that is not presentation, with its values separated from its wording. */
export interface ReferenceLine {
  line: Line;
  golden: Golden;
  inputs: Inputs;
  tokens: Token[];
  /** The numbers, and the words that are data. */
  values: Set<Token>;
  /** Numbers and words may be items of one list. */
  mixes: boolean;
  /** The line is a printed dictionary, whose pairs have no order that a task could ask for. */
  isDictionary?: true;
  /** Present if the line is a row of a board or a drawing, which is compared as a whole. */
  figure?: { layout?: Layout };
  /** Present if the line is a row of a table with titles. Its values are then no list. */
  titleOf?: ColumnTitles;
}

export interface ReferenceLines {
  lines: ReferenceLine[];
  notation: Omit<Notation, "isKnown">;
}

/**
 * Returns a run's lines. Digits on both sides of a wait for input are joined into one number, as
 * they would be in a file.
 */
export const numberLines = ({ turns }: ClassifiedRun): Line[] =>
  joinedLines(turns, (before, after) => /\d$/.test(before) && /^\d/.test(after));

/** A key that is equal for lines that differ only in their values and their punctuation. */
export const skeletonOf = (tokens: Token[], isValue: (token: Token) => boolean): string =>
  tokens
    .filter((token) => !isPunctuation(token) || token.text === ":")
    .map((token) => (isValue(token) ? "{}" : stemOf(token.text)))
    .join(" ")
    .replace(/\{\}(?: \{\})+/g, "{}");

/** A line with more tokens than this is one list, whatever its items are. */
export const LONGEST_SENTENCE = 80;
