import type { GameGenerator, GeneratedGame, GeneratedLine } from "gabarito/kit";
import {
  after,
  type Colour,
  canMove,
  judgeMove,
  legalMoves,
  other,
  type Position,
  piecesOf,
  START,
} from "./rules.ts";

type Move = number[];
/** A number that picks a move, and how many forbidden moves to try before that move. */
type Step = [choice: number, tries: number];

const UNREADABLE = ["peao", "a b c d"];
const FINISHES = ["stop", "resign", "play on", "play on"] as const;
const MOST_MOVES = 70;
const REACH = [-3, -2, -1, 0, 1, 2, 3];

const captures = (position: Position, [, , row = 0, column = 0]: Move): boolean =>
  position[row]?.[column] !== "-";
const meetsPawn = (position: Position, colour: Colour, [, , row = 0, column = 0]: Move): boolean =>
  [-1, 1].some(
    (side) =>
      position[row + (colour === "brancas" ? -1 : 1)]?.[column + side] ===
      (colour === "brancas" ? "p" : "b"),
  );

/**
 * Scores a move by whether it builds a wall of pawns, on different rows in neighbouring columns,
 * which leaves neither side a move.
 */
function buildsWall(position: Position, colour: Colour, move: Move): number {
  const [, , row = 0, column = 0] = move;
  const wall = column % 2 === 0 ? 3.5 : 5.5;
  return captures(position, move) ? -1 : Number(colour === "brancas" ? row > wall : row < wall);
}

/**
 * Each strategy scores a move. Random moves would seldom reach a queen, a pass, a draw or a win.
 */
const STRATEGIES = {
  runner: (_: Position, colour: Colour, [row = 0]: Move) => (colour === "brancas" ? -row : row),
  any: () => 0,
  hunter: (position: Position, _: Colour, move: Move) => Number(captures(position, move)),
  prey: (position: Position, colour: Colour, move: Move) =>
    Number(meetsPawn(position, colour, move)) - 2 * Number(captures(position, move)),
  blocker: buildsWall,
  raider: (position: Position, colour: Colour, move: Move) =>
    captures(position, move) && piecesOf(position, other(colour)).length === 8
      ? 2
      : buildsWall(position, colour, move),
};
type Strategy = keyof typeof STRATEGIES;
const PAIRINGS: [Strategy, Strategy][] = [
  ["any", "any"],
  ["runner", "runner"],
  ["runner", "any"],
  ["blocker", "blocker"],
  ["raider", "blocker"],
  ["blocker", "raider"],
  ["hunter", "prey"],
  ["prey", "hunter"],
];

/** Groups of forbidden moves that a careless program might allow. Obstructed moves come first. */
function nearMisses(position: Position, colour: Colour): Move[][] {
  const lines = (side: Colour) =>
    piecesOf(position, side).flatMap(([row, column]) =>
      REACH.flatMap((down) => REACH.map((right) => [row, column, row + down, column + right])),
    );
  const isStraight = ([row = 0, column = 0, toRow = 0, toColumn = 0]: Move) =>
    row === toRow || column === toColumn || Math.abs(toRow - row) === Math.abs(toColumn - column);
  const isQueens = ([row = 0, column = 0]: Move) => /[BQ]/.test(position[row]?.[column] ?? "");
  const isPawnLike = ([row = 0, column = 0, toRow = 0, toColumn = 0]: Move) =>
    (colour === "brancas" ? row - toRow : toRow - row) > 0 &&
    Math.abs(toRow - row) + Math.abs(toColumn - column) <= 2;
  const forbidden = lines(colour).filter((move) => !judgeMove(position, colour, move).legal);
  const onBoard = forbidden.filter(
    ([, , row = 0, column = 0]) => position[row]?.[column] !== undefined,
  );
  const isObstructed = ([row = 0, column = 0, toRow = 0, toColumn = 0]: Move) =>
    position[row + Math.sign(toRow - row)]?.[column + Math.sign(toColumn - column)] !== "-" ||
    position[toRow]?.[toColumn] !== "-";
  return [
    onBoard.filter(
      (move) => isStraight(move) && isObstructed(move) && (isQueens(move) || isPawnLike(move)),
    ),
    onBoard.filter((move) => isQueens(move) || isPawnLike(move)),
    forbidden,
    legalMoves(position, other(colour)),
  ].filter((moves) => moves.length > 0);
}

function refusals(position: Position, colour: Colour, [choice, tries]: Step): GeneratedLine[] {
  const kinds = tries > 0 ? nearMisses(position, colour) : [];
  return Array.from({ length: tries }, (_, index) => {
    const moves = kinds[index === 0 ? 0 : (choice + index) % (kinds.length + 1)];
    const move = moves?.[(choice + index) % moves.length];
    return move
      ? { line: move.join(" "), criteria: [judgeMove(position, colour, move).rule] }
      : { line: UNREADABLE[choice % UNREADABLE.length] ?? "", criteria: ["recusas"] };
  });
}

function gameOf([strategies, opening, finish]: [
  [Strategy, Strategy],
  Step[],
  (typeof FINISHES)[number],
]): GeneratedGame {
  const stdin: GeneratedLine[] = [{ line: "1", criteria: ["tabuleiro"] }];
  const game = { args: ["1"], stdin, criteria: ["tabuleiro"], end: "exit" } as const;
  let [position, colour]: [Position, Colour] = [START, "brancas"];
  const rest = Array.from(
    { length: finish === "play on" ? MOST_MOVES - opening.length : 0 },
    (_, index): Step => [index * 7, 0],
  );
  for (const step of [...opening, ...rest]) {
    stdin.push(...refusals(position, colour, step));
    const strategy = STRATEGIES[strategies[colour === "brancas" ? 0 : 1]];
    const scored = legalMoves(position, colour).map((move) => ({
      move,
      score: strategy(position, colour, move),
    }));
    const best = scored.filter(({ score }) => scored.every((rival) => rival.score <= score));
    const move = best[step[0] % best.length]?.move ?? [];
    const [line, { rule }] = [move.join(" "), judgeMove(position, colour, move)];
    position = after(position, colour, move);
    const [isNextStuck, isOwnStuck] = [other(colour), colour].map(
      (side) => !canMove(position, side),
    );
    const ending =
      piecesOf(position, other(colour)).length === 0
        ? "vitoria"
        : isNextStuck && isOwnStuck && "empate";
    // The handout leaves open whether the sides pass before a draw, so this view ignores passes.
    if (ending)
      return {
        ...game,
        stdin: [
          ...stdin,
          ...[line, "n"].map((text) => ({ line: text, criteria: [ending], view: "desfecho" })),
        ],
      };
    stdin.push({ line, criteria: [isNextStuck ? "passar" : rule] });
    if (!isNextStuck) colour = other(colour);
  }
  if (finish === "resign")
    stdin.push(...["desistir", "n"].map((line) => ({ line, criteria: ["desistir"] })));
  return game;
}

/** Games between two people. The referee's own seeds vary the games against the computer. */
const generator: GameGenerator = (fc) => {
  const step = fc.tuple(fc.nat(63), fc.constantFrom(0, 0, 1, 2));
  const steps = fc.array(step, { maxLength: 36, size: "max" });
  return fc.tuple(fc.constantFrom(...PAIRINGS), steps, fc.constantFrom(...FINISHES)).map(gameOf);
};

export default generator;
