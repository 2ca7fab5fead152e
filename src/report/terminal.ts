import stringWidth from "fast-string-width";
import pc from "picocolors";
import type { CriterionResult, Verdict } from "../model/result.ts";
import { inert } from "../support/inert.ts";

export interface Style {
  colours: ReturnType<typeof pc.createColors>;
  width: number;
}

export const PLAIN_STYLE: Style = { colours: pc.createColors(false), width: 100 };

/** The library gives these a column, and a terminal does not. Two that shape an emoji are kept. */
const INVISIBLE = /(?!\u200d|\ufe0f)[\t\p{Default_Ignorable_Code_Point}]/gu;

export const widthOf = (text: string): number =>
  /^[ -~]*$/.test(text) ? text.length : stringWidth(text.normalize().replace(INVISIBLE, ""));

export const padded = (text: string, width: number): string =>
  text + " ".repeat(Math.max(width - widthOf(text), 0));

export function truncated(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const characters = [...text].slice(0, width);
  while (widthOf(characters.join("")) >= width && characters.length > 0) characters.pop();
  return `${characters.join("")}…`;
}

/** Wraps text at spaces, and makes each line safe to print. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) <= width)
      lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines.map(inert);
}

export const indented = (lines: string[], spaces = 2): string[] =>
  lines.map((line) => line && " ".repeat(spaces) + line);

export function symbolOf(verdict: Verdict, { colours }: Style): string {
  const symbols = {
    pass: colours.green("✓"),
    fail: colours.red("✗"),
    blocked: colours.dim("-"),
    review: colours.yellow("?"),
    withheld: colours.dim("·"),
    error: colours.red("!"),
  };
  return symbols[verdict];
}

/** Shows `~` instead of a failure for a source rule worth no points, and for a partial mark. */
export function criterionSymbol(
  {
    verdict,
    kind,
    mark,
    earned,
    points,
  }: Pick<CriterionResult, "verdict" | "kind" | "mark" | "earned" | "points">,
  style: Style,
): string {
  const isHarmless = verdict !== "pass" && (mark ? earned > 0 : points === 0 && kind === "source");
  return isHarmless ? style.colours.yellow("~") : symbolOf(verdict, style);
}

/** Wraps a text after a symbol, and keeps its later lines clear of that. */
export const bulleted = (symbol: string, text: string, width: number): string[] =>
  wrapped(text, width - 2).map((line, index) => `${index === 0 ? symbol : " "} ${line}`);

/** Puts a blank line between the sections that are not empty. */
export const joinedSections = (sections: string[][]): string =>
  sections.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
