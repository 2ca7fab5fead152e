import type { Match, Referee, Reply } from "gabarito/kit";
import { drawnField } from "./draw.ts";
import { Field } from "./field.ts";
import { MinesweeperGame, readReply } from "./game.ts";

/** The criteria whose scenarios assume that the bombs are placed as the handout says. */
const NEED_THE_DRAW = [
  "abrir",
  "expansao",
  "contadores",
  "voltar",
  "voltar-sem-jogadas",
  "posicao-invalida",
  "comando-invalido",
  "derrota",
  "vitoria",
  "fim",
];
const BOARDS = [
  [5, 7, 4],
  [7, 5, 4],
  [6, 6, 3],
] as const;
const SEEDS_TRIED = 4;

interface Layout {
  field: Field;
  args: string[];
}

/** Loses a game on purpose, since a lost game shows its bombs. */
async function revealBombs(
  match: Match,
  id: string,
  args: string[],
): Promise<{ bombs: number[]; last: Reply; isPlayable: boolean }> {
  const [height = 0, width = 0] = args.map(Number);
  const game = await match.start({ id, args });
  const size = height * width;
  const tried = new Set<number>();
  let [last, glyphs] = [game.opening, readReply(game.opening).glyphs];
  let isPlayable = false;
  while (last.state === "waiting" && !glyphs.includes("B")) {
    const closed = glyphs.flatMap((glyph, cell) =>
      glyph === "*" && !tried.has(cell) ? [cell] : [],
    );
    if (glyphs.length !== size || closed.length === 0) break;
    const cell = match.random.pick(closed);
    tried.add(cell);
    last = await game.send(`a ${Math.floor(cell / width)} ${cell % width}`);
    glyphs = readReply(last).glyphs;
    isPlayable ||= glyphs.length === size;
  }
  return {
    bombs: glyphs.flatMap((glyph, cell) => (glyph === "B" ? [cell] : [])),
    last,
    isPlayable,
  };
}

/**
 * Finds the program's own bomb layout for some seed, if it shows the same one twice. Otherwise
 * returns a turn to attach a doubt to, or nothing if the program cannot be played.
 */
async function recoverLayout(
  match: Match,
  [height, width, count]: readonly [number, number, number],
): Promise<Layout | Reply | undefined> {
  let doubt: Reply | undefined;
  for (let attempt = 1; attempt <= SEEDS_TRIED; attempt++) {
    const args = [height, width, count, match.random.int(10_000)].map(String);
    const id = `bombas-${height}x${width}-${attempt}`;
    const first = await revealBombs(match, id, args);
    if (!first.isPlayable && first.last.state === "broken") break;
    if (first.isPlayable) doubt = first.last;
    if (first.bombs.length !== count) continue;
    const second = await revealBombs(match, `${id}-de-novo`, args);
    if (second.bombs.join() === first.bombs.join())
      return { field: new Field(height, width, first.bombs), args };
  }
  return doubt;
}

/** Opens a number and then a zero beside it, which is where the two kinds of undo differ. */
async function undoOverlap(
  match: Match,
  id: string,
  { field, args }: Layout,
  judged: string[],
): Promise<void> {
  const safe = field.cells.length - field.bombs.size;
  const zero = field.cells.find(
    (cell) =>
      field.face(cell) === "0" &&
      field.reach(cell, () => true).size < safe &&
      field.around(cell).some((other) => field.face(other) !== "0"),
  );
  if (zero === undefined) return;
  const game = new MinesweeperGame(await match.start({ id, args }), field, judged);
  for (const cell of [field.around(zero).find((other) => field.face(other) !== "0") ?? zero, zero])
    await game.openCell(cell);
  for (let count = 0; count < 2 && !game.isOver; count++) await game.undo();
}

/** Tests every rule again, on the program's own bomb layout. */
async function playEveryRule(match: Match, layout: Layout, judged: string[]): Promise<void> {
  const { field, args } = layout;
  const safe = match.random.shuffle(field.cells.filter((cell) => !field.bombs.has(cell)));
  const [first = 0, second = 0, third = 0] = safe.filter((cell) => field.face(cell) !== "0");
  const refused = (line: string) => (game: MinesweeperGame) =>
    game.expectOnly(line, "posicao-invalida", "posicao invalida");
  const opening = (cell: number) => async (game: MinesweeperGame) =>
    game.open.has(cell) ? undefined : game.openCell(cell);
  const undoing = (game: MinesweeperGame) => game.undo();
  const games = {
    vitoria: safe.map(opening),
    derrota: [opening(first), opening([...field.bombs][0] ?? 0)],
    voltas: [
      opening(first),
      opening(second),
      opening(third),
      undoing,
      undoing,
      opening(third),
      undoing,
      undoing,
      undoing,
    ],
    "sem-jogadas": [undoing, undoing],
    invalidas: [
      opening(first),
      ...[
        `a ${field.height} 0`,
        `a 0 ${field.width}`,
        "a -1 0",
        "a 0 -1",
        `a ${field.place(first).join(" ")}`,
      ].map(refused),
    ],
    comandos: [
      opening(first),
      (game: MinesweeperGame) => game.expectOnly("x", "comando-invalido", "comando invalido"),
    ],
    fim: [opening(first), (game: MinesweeperGame) => game.expectOnly("f", "fim", "fim do jogo")],
  };
  const size = `${field.height}x${field.width}`;
  for (const [name, steps] of Object.entries(games)) {
    const game = new MinesweeperGame(
      await match.start({ id: `${name}-${size}`, args }),
      field,
      judged,
    );
    for (const step of steps) if (!game.isOver) await step(game);
  }
  await undoOverlap(match, `voltas-sobrepostas-${size}`, layout, judged);
}

/** Plays a generated game in which the two kinds of undo differ. */
async function playGiven(
  match: Match,
  { args, stdin }: NonNullable<Match["given"]>,
): Promise<void> {
  const field = drawnField(args);
  const game = new MinesweeperGame(await match.start({ id: "gerada", args }), field, NEED_THE_DRAW);
  for (const line of stdin) {
    if (game.isOver) return;
    const cell = field.cells.find((one) => line === `a ${field.place(one).join(" ")}`);
    if (cell !== undefined && !game.open.has(cell)) await game.openCell(cell);
    else if (line === "v") await game.undo();
    else if (line === "f") await game.expectOnly(line, "fim", "fim do jogo");
    else if (line.startsWith("a "))
      await game.expectOnly(line, "posicao-invalida", "posicao invalida");
    else await game.expectOnly(line, "comando-invalido", "comando invalido");
  }
}

const referee: Referee = async (match) => {
  const { failed, given } = match;
  if (given) return playGiven(match, given);
  const drawsAsAsked =
    !failed.includes("sorteio") || !(failed.includes("abrir") || failed.includes("expansao"));
  if (drawsAsAsked) {
    await undoOverlap(
      match,
      "exemplo-do-enunciado",
      { field: new Field(4, 4, [7, 14]), args: ["4", "4", "2", "0"] },
      ["voltar"],
    );
    if (!failed.includes("sorteio")) return;
    // The numbers show that the bombs are placed rightly, so only a lost game's board was wrong.
    match.overrule("sorteio");
    return (
      await match.start({ id: "sorteio-pelos-numeros", args: ["4", "4", "2", "0"] })
    ).opening.confirm("sorteio");
  }

  const doubted = NEED_THE_DRAW.filter((criterion) => failed.includes(criterion));
  let doubt: Reply | undefined;
  let wasPlayed = false;
  for (const board of BOARDS) {
    const recovered = await recoverLayout(match, board);
    if (!recovered) break;
    if ("field" in recovered) await playEveryRule(match, recovered, doubted);
    else doubt = recovered;
    wasPlayed ||= "field" in recovered;
  }
  if (!wasPlayed && !doubt) return;
  for (const criterion of doubted) {
    match.overrule(criterion);
    if (!wasPlayed)
      doubt?.unsure(criterion, {
        message: {
          en: "The bombs are not where the handout puts them, and lost games do not show the same bombs for the same seed.",
          "pt-BR":
            "As bombas não estão onde o enunciado as põe, e as partidas perdidas não mostram as mesmas bombas para a mesma semente.",
        },
      });
  }
};

export default referee;
