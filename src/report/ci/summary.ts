import { say } from "../../messages/index.ts";
import { inert } from "../../support/inert.ts";
import { points } from "../phrases.ts";
import { indented } from "../terminal.ts";
import type { CriterionCase, TestStatus, TestSuite } from "./suite.ts";

const { ci } = say;

/** For each of three parts, which keeps a summary well under the 1 MiB at which GitHub drops it. */
const PART_BYTES = 200_000;

const SYMBOLS: Record<TestStatus, string> = {
  passed: "✅",
  failed: "❌",
  tolerated: "❌",
  harmless: "➖",
  undecided: "❔",
  error: "⚠️",
};

/** Markdown lets any ASCII punctuation be escaped, and all of its syntax is made of it. */
const asText = (text: string): string => text.trim().replace(/[!-/:-@[-`{-~]/g, "\\$&");

function bounded(lines: string[]): string[] {
  const encoder = new TextEncoder();
  let bytes = 0;
  const kept = lines.filter((line) => {
    bytes += encoder.encode(line).length + 1;
    return bytes <= PART_BYTES;
  });
  return kept.length < lines.length ? [...kept, "", ci.cut()] : kept;
}

const row = (...cells: string[]): string => `| ${cells.join(" | ")} |`;

function caseRow({ name, outcome, reason, criterion }: CriterionCase): string {
  const about = criterion.title ? `${name}: ${inert(criterion.title)}` : name;
  const score = `${points(criterion.earned)} / ${points(criterion.points)}`;
  return row(SYMBOLS[outcome], asText(about), score, asText(reason));
}

/** The job summary. `report` is the text report's inert lines. */
export function jobSummary(
  { result, cases, closing }: TestSuite,
  title: string,
  report: string[],
): string {
  const table = [
    row("", ci.criterion(), ci.points(), ci.result()),
    row("---", "---", "---:", "---"),
    ...cases.map(caseRow),
  ];
  const parts = [
    [`## ${asText(inert(title))}`],
    bounded(closing.filter((line) => line.trim()).map((line) => `**${asText(line)}**  `)),
    // Unlike a fence, indentation cannot be closed from inside.
    ...(result.grade === null ? [] : [bounded(table), bounded(indented(report, 4))]),
  ];
  return `\n${parts.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
