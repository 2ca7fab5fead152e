import type { Match, Referee, Reply } from "gabarito/kit";
import { auditFleet } from "./audit.ts";
import { Battle, type Outcome, readMessages } from "./battle.ts";
import { placementsOf, type Ship, SIZES, shipAt, spacedFleet, typed, typedShip } from "./fleet.ts";
import { Gunner } from "./gunner.ts";
import { boardsIn } from "./reading.ts";

/** A program that never checks its ships for overlap shows one on about two seeds in five. */
const SEEDS_AUDITED = 10;
const MOST_GAMES_FOR_ENDINGS = 14;
const FLEETS_COMPARED = 40;

const begin = async (match: Match, id: string, seed: number, fleet: Ship[]): Promise<Battle> =>
  new Battle(await match.start({ id, args: [String(seed)] }), fleet);

async function placeAgainstEdges(match: Match): Promise<void> {
  const fleet = [shipAt(98, 2, 1), shipAt(69, 3, 10), shipAt(0, 4, 10), shipAt(1, 5, 1)];
  await (await begin(match, "navios-encostados", 1, fleet)).deploy();
}

/** A refused ship must leave nothing behind on the board. */
async function placeAfterRefusals(match: Match): Promise<void> {
  const refused = ["0 9 H", "8 0 V", "2 4 V", "6 8 V"];
  const battle = await begin(match, "navios-recusados", 1, [
    shipAt(11, 2, 1),
    shipAt(32, 3, 1),
    shipAt(51, 4, 1),
    shipAt(72, 5, 1),
  ]);
  const isRefused = async (index: number) => {
    const reply = await battle.send(refused[index] ?? "");
    const wasRefused = readMessages(reply, "bad-position").some(
      ({ kind }) => kind === "bad-position",
    );
    if (!wasRefused)
      reply.fail("posicao-invalida", {
        message: {
          en: "This ship leaves the board or lies on another.",
          "pt-BR": "Este navio sai do tabuleiro ou fica sobre outro.",
        },
        expected: ["Posição inválida"],
      });
    return wasRefused;
  };
  await battle.deploy(
    isRefused,
    match.failed.includes("posicao-invalida") ? "posicao-invalida" : "posicionamento",
  );
}

/** Repeats a miss and a hit, which no fixed scenario can be sure to do. */
async function repeatShots(match: Match): Promise<void> {
  const battle = await begin(match, "tiros-repetidos", 1, spacedFleet(match.random));
  const gunner = new Gunner(match.random);
  const repeated = new Set<boolean>();
  if (!(await battle.deploy())) return;
  while (repeated.size < 2) {
    const cell = gunner.aim("win", battle.shots);
    if (cell === undefined || (await battle.fire(cell)) !== "playing") return;
    const isMiss = battle.shots.at(-1)?.result === "água";
    if (repeated.has(isMiss)) continue;
    repeated.add(isMiss);
    const reply = await battle.send(typed(cell));
    if (
      readMessages(reply, "bad-shot")
        .map(({ kind }) => kind)
        .join() !== "bad-shot" ||
      boardsIn(reply.lines).shots
    )
      return reply.fail("tiro-invalido", {
        message: {
          en: "A repeated shot gets this message alone, and uses no turn.",
          "pt-BR": "Um tiro repetido só rende esta mensagem, e não gasta a vez.",
        },
        expected: ["Tiro inválido"],
      });
  }
}

async function playOut(battle: Battle, gunner: Gunner, goal: "win" | "lose"): Promise<Outcome> {
  let outcome: Outcome = (await battle.deploy()) ? "playing" : "abandoned";
  gunner.startGame();
  while (outcome === "playing") {
    const cell = gunner.aim(goal, battle.shots);
    if (cell === undefined) break;
    outcome = await battle.fire(cell);
    if (battle.shots.length > 0) gunner.learn(battle.shots);
  }
  auditFleet(battle, outcome);
  return outcome;
}

/** The fleet that the computer would sink soonest if it fired as it did before. */
function easiestFleet({ random }: Match, earlierShots: number[]): Ship[] {
  const lastHit = (fleet: Ship[]) =>
    Math.max(
      ...fleet.flat().map((cell) => earlierShots.indexOf(cell) + 1 || Number.MAX_SAFE_INTEGER),
    );
  const fleets = Array.from({ length: FLEETS_COMPARED }, () => spacedFleet(random));
  return fleets.reduce((best, fleet) => (lastHit(fleet) < lastHit(best) ? fleet : best));
}

/** A generated game: a legal fleet, and then legal shots until somebody wins. */
async function playGiven(
  match: Match,
  { args, stdin }: NonNullable<Match["given"]>,
): Promise<void> {
  const fleet = SIZES.flatMap((size, index) =>
    placementsOf(size).filter((ship) => typedShip(ship) === stdin[index]),
  );
  const battle = await begin(match, "gerada", Number(args[0]), fleet);
  let outcome: Outcome =
    fleet.length === SIZES.length && (await battle.deploy()) ? "playing" : "abandoned";
  for (const line of stdin.slice(fleet.length))
    if (outcome === "playing") outcome = await battle.fire(Number(line.replace(" ", "")));
  auditFleet(battle, outcome);
}

const referee: Referee = async (match) => {
  if (match.given) return playGiven(match, match.given);
  await placeAgainstEdges(match);
  await placeAfterRefusals(match);
  await repeatShots(match);

  const firstSeed = 2 + match.random.int(100_000);
  const reached = new Map<Outcome, Reply>();
  async function play(
    id: string,
    seed: number,
    fleet: Ship[],
    gunner: Gunner,
    goal: "win" | "lose",
  ): Promise<Battle> {
    const battle = await begin(match, id, seed, fleet);
    reached.set(await playOut(battle, gunner, goal), battle.last);
    return battle;
  }

  // A program that cannot finish a round would fail, slowly, in the same way in every other game.
  let gunner = new Gunner(match.random);
  let battle: Battle | undefined;
  for (let count = 1; count <= SEEDS_AUDITED && battle?.shots.length !== 0; count++) {
    gunner = new Gunner(match.random);
    battle = await play(
      `partida-${count}`,
      firstSeed + count,
      spacedFleet(match.random),
      gunner,
      "win",
    );
  }

  // With the last seed again, the fleet is usually where it was, and either ending can be arranged.
  for (
    let count = 1;
    battle?.shots.length &&
    count <= MOST_GAMES_FOR_ENDINGS &&
    !(reached.has("won") && reached.has("lost"));
    count++
  ) {
    const goal = reached.has("won") ? "lose" : "win";
    const fleet =
      goal === "lose" ? easiestFleet(match, [...battle.incoming]) : spacedFleet(match.random);
    battle = await play(`revanche-${count}`, firstSeed + SEEDS_AUDITED, fleet, gunner, goal);
  }

  if (!battle?.shots.length || reached.has("abandoned")) return;
  const why = gunner.repeats
    ? { en: "", "pt-BR": "" }
    : {
        en: " The computer's fleet changes even with the same seed.",
        "pt-BR": " A frota do computador muda mesmo com a mesma semente.",
      };
  if (!reached.has("won"))
    battle.last.unsure("vitoria", {
      message: {
        en: `The referee could not win any game.${why.en}`,
        "pt-BR": `O árbitro não conseguiu vencer nenhuma partida.${why["pt-BR"]}`,
      },
    });
  if (!reached.has("lost"))
    battle.last.unsure("derrota", {
      message: {
        en: `The computer could not win any game.${why.en}`,
        "pt-BR": `O computador não conseguiu vencer nenhuma partida.${why["pt-BR"]}`,
      },
    });
};

export default referee;
