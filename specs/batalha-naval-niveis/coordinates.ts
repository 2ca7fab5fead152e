import { words } from "gabarito/kit";
import { type Mention, mentionsIn } from "./notation.ts";
import type { Verdict } from "./verdict.ts";

type Topic = "ships" | "other" | "unknown";

/** The coordinates printed under one ship's name. */
interface Listing {
  topic: Topic;
  cells: Map<number, Mention>;
}

interface Segment {
  axis: number;
  length: number;
}

const LONGEST_LINE = 400;
const STRIDE = 1000;
const AXES = [1, STRIDE];
/** More cells than this are not a fleet, but the whole board printed cell by cell. */
const TOO_MANY_CELLS = 40;

const SHIP_NAME = /\b(?:navio|barco|embarcacao|ship)s?(?: \d+)?|horizonta|vertica|diagona/g;
const SHOT = /\b(?:agua|ating|afet|tiro|ata[cq]|acert|dispar)/;
const ABILITY = /\b(?:habilidade|cone|cruz\b|octaedro|centro|origem)/;
const EMPTY_CELL = /[)\]]\s*(?:=|:|->)\s*0\s*$/;

function topicOf(text: string, namesShip: boolean): Topic | undefined {
  if (SHOT.test(text)) return "other";
  return namesShip ? "ships" : ABILITY.test(text) ? "other" : undefined;
}

function listingsIn(lines: string[]): Listing[] {
  const listings = new Map<string, Listing>();
  let heading: { topic: Topic; name: string } = { topic: "unknown", name: "" };
  for (const line of lines) {
    if (line.length > LONGEST_LINE || EMPTY_CELL.test(line)) continue;
    const text = words(line);
    const name = text.match(SHIP_NAME)?.join(" ");
    const mentions = mentionsIn(line);
    const topic = topicOf(text, name !== undefined);
    const isLegend = mentions.every(({ loose }) => loose) && /\bagua\b/.test(text);
    if (isLegend) heading = { topic: "unknown", name: "" };
    else if (topic) heading = { topic, name: name ?? "" };
    else if (mentions.length === 0 && /\bcoordenada/.test(text) && heading.topic === "other")
      heading = { topic: "unknown", name: text };
    const key = `${heading.topic} ${heading.name}`;
    const listing = listings.get(key) ?? { topic: heading.topic, cells: new Map() };
    listings.set(key, listing);
    for (const mention of isLegend ? [] : mentions)
      listing.cells.set(mention.first * STRIDE + mention.second, mention);
  }
  return [...listings.values()].filter(({ topic }) => topic !== "other");
}

/**
 * The straight lines among the cells, longest first. Each has at least two cells that no earlier
 * line has.
 */
function segmentsIn({ cells }: Listing): { segments: Segment[]; leftOver: number } {
  const lines = AXES.flatMap((axis) =>
    [...cells.keys()]
      .filter((start) => !cells.has(start - axis))
      .map((start) => {
        const line = [];
        for (let cell = start; cells.has(cell); cell += axis) line.push(cell);
        return { axis, line };
      }),
  ).sort((a, b) => b.line.length - a.line.length);
  const taken = new Set<number>();
  const segments: Segment[] = [];
  for (const { axis, line } of lines) {
    const isLoose = line.some((cell) => cells.get(cell)?.loose);
    if (line.filter((cell) => !taken.has(cell)).length < 2 || (isLoose && line.length < 3))
      continue;
    for (const cell of line) taken.add(cell);
    segments.push({ axis, length: line.length });
  }
  return {
    segments,
    leftOver: [...cells].filter(([cell, it]) => !taken.has(cell) && !it.loose).length,
  };
}

const axesOf = (segments: Segment[]) => new Set(segments.map(({ axis }) => axis)).size;

/** Whether both ships come with enough numbers to be coordinates in a notation we do not know. */
function hasUnreadListings(lines: string[]): boolean {
  const isUnread = (line: string) =>
    line.length <= LONGEST_LINE &&
    (line.match(/\d+/g)?.length ?? 0) >= 4 &&
    mentionsIn(line).every(({ loose }) => loose);
  return [/horizontal/i, /vertical/i].every((name) =>
    lines.some(
      (line, index) =>
        name.test(line) &&
        (isUnread(line) || (/:\s*$/.test(line) && isUnread(lines[index + 1] ?? ""))),
    ),
  );
}

/**
 * Whether lines of text give every cell of a horizontal and a vertical ship. `shortestShip` is the
 * length of the shortest ship on the boards, to tell a whole ship from a part of one.
 */
export function showsCoordinates(lines: string[], shortestShip = 2): Verdict {
  const sure: Segment[] = [];
  const possible: Segment[] = [];
  for (const listing of listingsIn(lines)) {
    const { segments, leftOver } = segmentsIn(listing);
    const isFleet =
      listing.cells.size <= TOO_MANY_CELLS && (listing.topic === "ships" || leftOver === 0);
    for (const segment of segments) {
      possible.push(segment);
      if (isFleet && segment.length >= Math.min(shortestShip, 3)) sure.push(segment);
    }
  }
  if (axesOf(sure) === 2) return "pass";
  return axesOf(possible) === 2 || hasUnreadListings(lines) ? "review" : "fail";
}
