import { groupBy, once } from "../../support/collections.ts";
import { folded, tokensOf } from "../tokens.ts";
import { type OutputBlock, segmentsIn } from "./blocks.ts";
import {
  isBanner,
  isComplaint,
  isMenuItem,
  isRequest,
  isRuler,
  mayBeMenuItem,
  shapeIn,
  shapeOf,
  startsAsOption,
} from "./forms.ts";

/**
 * Finds the lines that look like menu items and are in every run. None of their numbers can be
 * computed.
 */
export function steadyItemsIn(blocks: OutputBlock[]): Set<string> {
  const runs = groupBy(blocks, ({ scenarioRun }) => scenarioRun);
  const [first = [], ...others] = runs.values();
  let steady = segmentsIn(others.length > 0 ? first : [], ({ text }) => mayBeMenuItem(text)).map(
    ({ segment }) => segment.text,
  );
  for (const own of others) {
    if (steady.length === 0) break;
    const texts = new Set(segmentsIn(own).map(({ segment }) => segment.text));
    steady = steady.filter((text) => texts.has(text));
  }
  return new Set(steady);
}

/** A numbered list is a menu only if it is the same wherever it is printed. */
export function numberedItemsIn(
  blocks: OutputBlock[],
  steadyItems: ReadonlySet<string>,
): Set<string> {
  const items = segmentsIn(blocks, ({ text }) => steadyItems.has(text) || isMenuItem(text)).filter(
    ({ block: { turn, inputs }, segment: { text } }) =>
      turn === 0 || shapeIn(inputs, text) === shapeOf(text),
  );
  const lists = Array.from(groupBy(items, ({ block }) => block).values(), (own) =>
    own.map(({ segment }) => segment.text),
  );
  const listsWith = groupBy(
    lists.flatMap((list) => {
      const whole = list.join("\n");
      return list.map((item) => ({ item, whole, count: list.length }));
    }),
    ({ item }) => item,
  );
  const varying = new Set(
    [...listsWith.values()]
      .filter((own) => own.some(({ whole }) => whole !== own[0].whole))
      .flatMap((own) => own.map(({ whole }) => whole)),
  );
  return new Set(
    [...listsWith]
      .filter(([, [{ whole, count }]]) => count > 1 && !varying.has(whole))
      .map(([item]) => item),
  );
}

/** Lines further than this above a prompt are not taken for its menu. */
const LONGEST_MENU = 60;

/** The lines that lead up to a block's question, from the nearest up. A menu may need none. */
function linesUp({ segments }: OutputBlock): string[] {
  const last = segments.at(-1);
  const end = last && (last.unfinished || isRequest(last)) ? -1 : undefined;
  return segments
    .slice(-LONGEST_MENU, end)
    .map(({ text }) => text)
    .reverse();
}

/** The lines that stand right above the question in all of these blocks. */
function linesAbove(blocks: OutputBlock[]): string[] {
  const [lines = [], ...others] = blocks.map(linesUp);
  const differs = lines.findIndex((text, up) => others.some((other) => other[up] !== text));
  return differs < 0 ? lines : lines.slice(0, differs);
}

/**
 * Counts how many of the lines above a prompt reach up to the first option of its menu. In any
 * layout, a menu shows most of the typed lines that the prompt gets.
 */
function heightOfMenu(lines: string[], asking: OutputBlock[]): number {
  const offers = lines.map((text) => (/\p{L}{2}/u.test(text) ? tokensOf(text) : []));
  const typedLines = asking.flatMap(
    ({ scenarioRun, turn }) => scenarioRun.run.turns[turn + 1]?.input?.trim() ?? [],
  );
  // The dash of "1-Add 2-Quit" may be read as a minus.
  const places = Array.from(new Set(typedLines.map(folded)), (typed) =>
    offers.findIndex((tokens) => tokens.some(({ text }) => [typed, `-${typed}`].includes(text))),
  );
  const offered = places.filter((place) => place >= 0);
  const isMenu = offered.length > 1 && 2 * offered.length > places.length;
  return isMenu ? Math.max(...new Set(offered)) + 1 : 0;
}

/** A line with several values or a label's list may be a result, unless it starts as an option. */
const mayBeData = (text: string): boolean =>
  !startsAsOption(text) && /\d\D+\d|^[^:]*:.+,/.test(text.replace(/\[\d\]/g, ""));

/**
 * Finds the menus that every run prints before it first asks a question, with their titles. Lines
 * that are not always printed together are no menu, since they show a state.
 */
export function offeredLinesIn(reads: OutputBlock[]): string[] {
  const byRun = (blocks: OutputBlock[]) => groupBy(blocks, ({ scenarioRun }) => scenarioRun);
  const runs = byRun(reads).size;
  const printed = once(() => groupBy(segmentsIn(reads), ({ segment }) => segment.text));
  const countOf = (text = "") => printed().get(text)?.length;
  return [...groupBy(reads, ({ segments }) => segments.at(-1)?.text).values()].flatMap((asking) => {
    const firsts = Array.from(byRun(asking).values(), ([first]) => first);
    const above = runs > 1 && firsts.length === runs ? linesAbove(firsts) : [];
    const lines = above.filter((text) => !isRuler(text));
    const height = lines.length > 0 ? heightOfMenu(lines, asking) : 0;
    const belongs = (text: string) => countOf(text) === countOf(lines[0]) && !isComplaint(text);
    const isMenu = lines.slice(0, height).every((text) => belongs(text) && !mayBeData(text));
    if (height === 0 || !isMenu) return [];
    const title = lines[height];
    return lines.slice(0, title && belongs(title) && isBanner(title) ? height + 1 : height);
  });
}
