import type { GameGenerator, GeneratedGame, GeneratedLine } from "gabarito/kit";
import { CELLS, placementsOf, type Ship, SIZES, typed, typedShip } from "./fleet.ts";

/** Neither side can have won after so few shots, so the refusals have one right output. */
const MOST_SHOTS_WITH_ONE_OUTPUT = 13;
const BAD_SHIPS = ["navio", "1 1 Z", "a b H", "10 0 H", "0 10 V", "-1 0 V", "0 -1 H"];
const BAD_SHOTS = ["fogo", "a b", "10 0", "0 10", "-1 3", "3 -1"];

const pick = <Item>(items: Item[], choice: number): Item[] =>
  items.slice(choice % items.length).slice(0, 1);
const isClear = (ship: Ship, fleet: Ship[]): boolean =>
  !ship.some((cell) => fleet.flat().includes(cell));

function fleetOf(choices: number[]): Ship[] {
  const fleet: Ship[] = [];
  for (const [index, size] of SIZES.entries())
    fleet.push(
      ...pick(
        placementsOf(size).filter((ship) => isClear(ship, fleet)),
        choices[index] ?? 0,
      ),
    );
  return fleet;
}

/** A ship of this size that lies on an earlier one, sticks out by a cell, or cannot be read. */
function badShip(size: number, earlier: Ship[], choice: number): string[] {
  const overlapping = placementsOf(size)
    .filter((ship) => !isClear(ship, earlier))
    .map(typedShip);
  const stickingOut = [`${choice % 10} ${11 - size} H`, `${11 - size} ${choice % 10} V`];
  const kinds = [overlapping, stickingOut, BAD_SHIPS].filter((kind) => kind.length > 0);
  return pick(kinds, choice).flatMap((kind) => pick(kind, Math.floor(choice / 3)));
}

const about =
  (criterion: string) =>
  (line: string): GeneratedLine => ({ line, criteria: [criterion] });

const generator: GameGenerator = (fc) => {
  const args = fc.nat(99_999).map((seed) => [String(seed)]);
  const choice = fc.nat(999);
  const slips = fc.array(choice, { maxLength: 2 });
  const perShip = { minLength: SIZES.length, maxLength: SIZES.length };
  const fleets = fc.array(choice, perShip).map(fleetOf);
  const shots = fc.uniqueArray(fc.tuple(fc.nat(99), slips), {
    selector: ([cell]) => cell,
    maxLength: MOST_SHOTS_WITH_ONE_OUTPUT,
  });

  const refusals = fc
    .tuple(args, fleets, fc.array(slips, perShip), shots, fc.option(fc.nat(30)))
    .map(([own, fleet, misplaced, fired, quitsAt]): GeneratedGame => {
      const placing = fleet.flatMap((ship, index) => [
        ...(misplaced[index] ?? [])
          .flatMap((slip) => badShip(ship.length, fleet.slice(0, index), slip))
          .map(about("posicao-invalida")),
        about("posicionamento")(typedShip(ship)),
      ]);
      const firing = fired.flatMap(([cell, misfired], index) => [
        about("rodada")(typed(cell)),
        ...misfired
          .flatMap((slip) =>
            pick(
              [...BAD_SHOTS, ...fired.slice(0, index + 1).map(([earlier]) => typed(earlier))],
              slip,
            ),
          )
          .map(about("tiro-invalido")),
      ]);
      const lines = [...placing, ...firing];
      return {
        args: own,
        stdin: quitsAt === null ? lines : [...lines.slice(0, quitsAt), about("sair")("sair")],
        end: "exit",
      };
    });
  const battles = fc.tuple(args, fleets, fc.shuffledSubarray(CELLS)).map(
    ([own, fleet, cells]): GeneratedGame => ({
      args: own,
      stdin: [...fleet.map(typedShip), ...cells.map(typed)],
      referee: true,
    }),
  );
  return fc.oneof(refusals, battles);
};

export default generator;
