import type { Explained } from "./explain.ts";
import { type Figure, type Heading, isShip } from "./figure.ts";
import { erasedHeadings } from "./ships.ts";
import { agreed, type Verdict } from "./verdict.ts";

/** More lines than this are a pattern or noise. */
const LARGEST_FLEET = 15;

/** A list of ships, each given as the headings that it may have. */
export type Fleet = Heading[][];

function fleetOf(reading: Figure[]): Fleet {
  const ships = reading.filter(isShip);
  return ships.flatMap((ship) => {
    const heading = [ship.kind as Heading];
    // A ship twice as long as each of the others counts as two ships placed end to end.
    const others = ships.filter((it) => it !== ship);
    const isDouble =
      ship.cells.length >= 6 &&
      others.length > 1 &&
      others.every((it) => 2 * it.cells.length === ship.cells.length);
    return isDouble ? [heading, heading] : [heading];
  });
}

/** Ships that may be there: one mostly hidden by a shape, or a second one in a long line. */
function possibleShips({ board, shipSymbols }: Explained, reading: Figure[]): Fleet {
  const ships = reading.filter(isShip);
  const shortest = Math.max(3, Math.min(...ships.map(({ cells }) => cells.length)));
  const isCounted = fleetOf(reading).length > ships.length;
  return reading.flatMap((figure): Fleet => {
    const [cell = -1] = figure.cells;
    if (isShip(figure))
      return !isCounted && figure.cells.length >= 2 * shortest ? [[figure.kind as Heading]] : [];
    if (figure.kind !== "stray" || !shipSymbols.includes(board.symbols[cell] ?? "")) return [];
    const headings = erasedHeadings(board, cell);
    return headings.length > 0 ? [headings] : [];
  });
}

export function showsFleet(explained: Explained, isEnough: (fleet: Fleet) => boolean): Verdict {
  return agreed(
    explained.readings.map((reading) => {
      const fleet = fleetOf(reading);
      if (isEnough(fleet)) return fleet.length > LARGEST_FLEET ? "review" : "pass";
      return isEnough([...fleet, ...possibleShips(explained, reading)]) ? "review" : "fail";
    }),
  );
}
