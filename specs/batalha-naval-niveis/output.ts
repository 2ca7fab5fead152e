import { type Grid, readGrids } from "gabarito/kit";
import { type Board, SHIP_SYMBOL, toBoard } from "./board.ts";
import { type Explained, explain } from "./explain.ts";
import { type Budget, isShape } from "./figure.ts";
import { isShipSymbolAShapeNumber } from "./numbered-shapes.ts";

/** What one program printed, separated into boards and text. */
export interface Output {
  /** Each distinct board, as printed. */
  boards: Board[];
  explained: Explained[];
  /** The lines that are not part of a board. */
  text: string[];
  /** Whether something looks like a board and could not be read as one. */
  hasUnreadBoard: boolean;
}

interface Found {
  board: Board;
  titledAsShape: boolean;
}

const MOST_LINES = 5000;
const MOST_CELLS = 900;
const MOST_BOARDS = 200;
const ABILITY = /cone|cruz|octaedro|losango|habilidade/i;
const COORDINATE = /[([]\s*\w+\s*(?:,|\]\[)\s*\w+\s*[)\]](?!\[)/;

/** Counts the water cells in a line. A rule of tildes or a list of coordinates has none. */
function waterIn(line: string): number {
  if (COORDINATE.test(line) || !/\d|~ ~|🌊/u.test(line)) return 0;
  return line.match(/0|~(?!~)|🌊/gu)?.length ?? 0;
}

/** Finds a shape drawn with spaces for water: three lines of one symbol, of unequal lengths. */
function hasBareShape(lines: string[]): boolean {
  const drawn = lines
    .map((line) => line.replace(/\s/g, ""))
    .map((it) => (/^([*#Xx135])\1{0,14}$/.test(it) ? it : ""));
  return drawn.some((_, at) => {
    const rows = drawn.slice(at, at + 3);
    return (
      rows.length === 3 &&
      rows.every((it) => it && it[0] === rows[0]?.[0]) &&
      new Set(rows).size > 1
    );
  });
}

function hasUnreadBoard(lines: string[], inGrids: Set<number>): boolean {
  const unread = lines.flatMap((line, at) => (!inGrids.has(at) && waterIn(line) >= 6 ? at : []));
  const isTelling = (at: number) =>
    inGrids.has(at - 1) || inGrids.has(at + 1) || waterIn(lines[at] ?? "") >= 15;
  const cellPerLine = lines.filter((line) => /^\s*[0135]\s*$/.test(line)).length >= 25;
  return (
    unread.length >= 3 ||
    unread.some(isTelling) ||
    cellPerLine ||
    hasBareShape(lines.map((it, at) => (inGrids.has(at) ? "" : it)))
  );
}

function titleOf(grid: Grid, lines: string[]): string {
  const top = grid.lines[0] ?? 0;
  return lines.slice(Math.max(0, top - 4), top + 1).findLast((it) => /\p{L}{3}/u.test(it)) ?? "";
}

const drawsShapeInShipSymbol = ({ board, readings: [best = []] }: Explained) =>
  best.some(
    (it) =>
      isShape(it) &&
      it.kind !== "cruz" &&
      it.shown.length > 8 &&
      board.symbols[it.shown[0] ?? -1] === SHIP_SYMBOL,
  );

export function readOutput(printed: string, budget: Budget): Output {
  const allLines = printed.split(/\r\n?|\n/);
  const lines = allLines.slice(0, MOST_LINES);
  const grids = readGrids(lines);
  const distinct = [...new Map(grids.map((grid) => [grid.cells.join("\n"), grid])).values()];
  const found = distinct
    .slice(0, MOST_BOARDS)
    .map((grid) => ({ board: toBoard(grid), titledAsShape: ABILITY.test(titleOf(grid, lines)) }))
    .filter(({ board }) => board.symbols.length <= MOST_CELLS);
  const explainBoard = (
    { board, titledAsShape }: Found,
    shapesShareShipSymbol: boolean,
  ): Explained =>
    budget.steps < 0
      ? { board, shipSymbols: [], readings: [] }
      : explain(board, { titledAsShape, shapesShareShipSymbol }, budget);
  const firstPass = found.map((it) => ({ ...it, ...explainBoard(it, false) }));
  const sharesEverywhere = firstPass.some(drawsShapeInShipSymbol);
  const explained = firstPass.map((first) => {
    if (!sharesEverywhere && !isShipSymbolAShapeNumber(first, firstPass)) return first;
    const second = explainBoard(first, true);
    return second.readings.length > 0 ? second : first;
  });

  const inGrids = new Set(grids.flatMap((grid) => grid.lines));
  const seen = new Set(lines);
  const skipsSomething =
    found.length < distinct.length || allLines.slice(MOST_LINES, -1).some((it) => !seen.has(it));
  return {
    boards: found.map(({ board }) => board),
    explained,
    text: lines.filter((_, at) => !inGrids.has(at)),
    hasUnreadBoard: skipsSomething || hasUnreadBoard(lines, inGrids),
  };
}
