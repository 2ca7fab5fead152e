import { type Grid, readGrids, words } from "gabarito/kit";
import { NAMES, type Result } from "./fleet.ts";

/** One of the handout's messages. */
export interface Message {
  kind: "you" | "computer" | "bad-position" | "bad-shot" | "you-won" | "computer-won";
  line: number;
  /** The message as the handout writes it. */
  proper: string;
  /** Whether the program used other words than the handout's. */
  reworded: boolean;
  result?: Result;
  size?: number;
  position?: number[];
}

const FIXED = [
  ["bad-position", "Posição inválida", /\bposic\w+\b.*\binvalid[ao]\b/],
  ["bad-shot", "Tiro inválido", /\b(tiro|jogada)\b.*\binvalid[ao]\b/],
  ["you-won", "Você venceu", /\bvoce (venceu|ganhou)\b/],
  ["computer-won", "O computador venceu", /\bcomputador (venceu|ganhou)\b|\bvoce perdeu\b/],
] as const;

const SHIP_NAMES: [size: number, spelling: RegExp][] = [
  [2, /submarino/],
  [3, /cruzador/],
  [4, /destro[iy]er/],
  [5, /porta\W*avi/],
];

export const resultText = (result: Result | undefined, size = 0): string =>
  result === "afundou" ? `afundou ${NAMES.get(size) ?? "(nome do navio)"}` : `${result}`;

function shotIn(said: string): Omit<Message, "line" | "reworded"> | undefined {
  const shooter = /^(?:o )?(voce|computador)\b/.exec(said)?.[1];
  const result = /\bafundou\b/.test(said)
    ? "afundou"
    : /\b(agua|errou)\b/.test(said)
      ? "água"
      : /\bacertou\b/.test(said) && "acertou";
  if (!shooter || !result) return undefined;
  const size = SHIP_NAMES.find(([, spelling]) => spelling.test(said))?.[0];
  if (shooter === "voce")
    return { kind: "you", result, size, proper: `Você: ${resultText(result, size)}` };
  const position = (said.match(/-?\d+/g) ?? []).map(Number);
  return position.length === 2
    ? {
        kind: "computer",
        result,
        size,
        position,
        proper: `Computador: ${position.join(" ")} ${resultText(result, size)}`,
      }
    : undefined;
}

/** Every line that is, or seems to be, a message. */
export const allMessages = (lines: readonly string[]): Message[] =>
  lines.flatMap((text, line) => {
    if (!/[a-z]{3}/i.test(text)) return [];
    const said = words(text);
    const [kind, proper] = FIXED.find(([, , pattern]) => pattern.test(said)) ?? [];
    const message = kind && proper ? { kind, proper } : shotIn(said);
    return message ? [{ ...message, line, reworded: said !== words(message.proper) }] : [];
  });

/** A reworded line counts only if that message is due and the handout's wording of it is absent. */
export function messagesIn(lines: readonly string[], due: Message["kind"][]): Message[] {
  const all = allMessages(lines);
  const hasProper = (kind: string) =>
    all.some((message) => message.kind === kind && !message.reworded);
  return all.filter(
    ({ kind, reworded }, index) =>
      !reworded ||
      (due.includes(kind) &&
        !hasProper(kind) &&
        all.findIndex((other) => other.kind === kind) === index),
  );
}

/** The boards under the two headings, or else the last two in order. */
export function boardsIn(lines: readonly string[]): {
  shots?: Grid;
  ships?: Grid;
  isHeaded: boolean;
} {
  const grids = readGrids(lines).filter(({ cells }) => cells.length >= 5);
  const under = (heading: RegExp) =>
    grids.findLast(({ lines: [first = 0] }, index) =>
      lines.slice(grids[index - 1]?.lines.at(-1) ?? 0, first).some((text) => heading.test(text)),
    );
  const [shots, ships] = [
    under(/^\P{L}*seus tiros\P{L}*$/iu),
    under(/^\P{L}*seus navios\P{L}*$/iu),
  ];
  if ((shots && ships) || grids.length < 2) return { shots, ships, isHeaded: true };
  return { shots: grids.at(-2), ships: grids.at(-1), isHeaded: false };
}
