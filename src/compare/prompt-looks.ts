import { isProse, tidy, words } from "../kit/text.ts";
import type { Segment } from "./segments.ts";

/** Longer than any prompt, so that no search for one grows with the output. */
const LONGEST_PROMPT = 300;

const ASKING =
  /^\W*(?:(?:agora|por favor|now|please) )*(?:tente|try|digite|informe|insira|entre|escolha|selecione|forneca|indique|introduza|escreva|pressione|aperte|tecle|qual|quais|quant[oa]s?|deseja|ingrese|enter|type|input|choose|select|press|give|what|which|how many)\b/;
const MENU_ITEM = /^[|*#\s]*(?:[[(]\w{1,2}[\])]|\w{1,2} ?(?:[-–).:]|->|=>)) ?[-–]? ?\p{L}{2}/u;

/** The same for texts that differ only in their numbers. */
export const shapeOf = (text: string): string => text.replace(/\d+/g, "#");

export const isCommand = (text: string): boolean => ASKING.test(words(text));

export const isRequest = ({ text, unfinished }: Pick<Segment, "text" | "unfinished">): boolean =>
  (unfinished ? /[:?>=$»›❯→]$|\D[\])]$/ : /[:?]$|^>+$/).test(text) || isCommand(text);

export const isMenuItem = (text: string): boolean => MENU_ITEM.test(text);

export const isRule = (text: string): boolean =>
  /^[+|]?([-=*#_~─═])(?:\1|[-=+]){3,}[+|]?$/.test(text);

/** Numbers and glyphs, which ask for nothing. */
export const isData = (piece: Segment): boolean =>
  /\d/.test(piece.text) && !isProse(piece.text) && !isRequest(piece);

export const statesValue = (text: string): boolean => /[:=] ?(?:R?\$ ?)?[-+]?\d[\d.,]*$/.test(text);

/** The ways to read a piece as something glued to a known prompt: the prompt's longest form first. */
export function* gluedPrompts(piece: Segment, knownShapes: ReadonlySet<string>) {
  const { raw } = piece;
  const shape = shapeOf(piece.text);
  if (![...knownShapes].some((known) => known !== shape && shape.endsWith(known))) return;
  for (let cut = Math.max(raw.length - LONGEST_PROMPT, 1); cut < raw.length; cut++) {
    const prompt = tidy(raw.slice(cut));
    if (!knownShapes.has(shapeOf(prompt)) || /^\d\d$/.test(raw.slice(cut - 1, cut + 1))) continue;
    const before = tidy(raw.slice(0, cut));
    const spaced = /\s/.test(raw.slice(cut - 1, cut + 1));
    // As in "Sobrenome:" and "nome:", two lower-case letters in a row are likely one word.
    const midWord = /^\p{L}\p{Ll}$/u.test(raw.slice(cut - 1, cut + 1));
    if (/[\p{L}\d]/u.test(before)) yield { at: piece.start + cut, before, prompt, spaced, midWord };
  }
}

/** Where the known prompts at the start of a line end, as in `n: n: 7`. */
export function leadingPromptsEnd(
  piece: Segment,
  known: string[],
  isAnswer: (text: string) => boolean,
): number {
  let at = 0;
  while (!isAnswer(tidy(piece.raw.slice(at, at + LONGEST_PROMPT)))) {
    while (piece.raw[at] === " ") at++;
    const prompt = known.find((text) => piece.raw.startsWith(text, at));
    if (!prompt) break;
    // A prompt that ends in a letter, a digit or a sign could be the start of a longer word or number.
    const endsClearly =
      /[^\p{L}\d+\-.]$/u.test(prompt) || /^\s?$/.test(piece.raw[at + prompt.length] ?? "");
    if (!endsClearly) break;
    at += prompt.length;
  }
  return piece.raw.slice(0, at).trim() ? piece.start + at : piece.start;
}

/** Where a request starts after a statement on the same line, as in `Muito alto! Tente de novo: `. */
export function requestAfterStatement({
  raw,
  start,
  text,
}: Segment): { at: number; before: string } | undefined {
  if (raw.length > LONGEST_PROMPT || isCommand(text)) return undefined;
  for (const { index, 0: stop } of raw.matchAll(/[.!,] +/g)) {
    const [before, rest] = [tidy(raw.slice(0, index + 1)), tidy(raw.slice(index + stop.length))];
    const isSentence = stop.startsWith("!") || (stop.startsWith(".") && before.includes(" "));
    if (isCommand(rest) || (isSentence && isRequest({ text: rest, unfinished: true })))
      return { at: start + index + stop.length, before };
  }
  return undefined;
}

const LAST_PAUSE =
  /^\W*(pressione|aperte|tecle|digite|press) (\w+ ){0,2}\W*(enter|tecla|key)\W+(para|to) (sair|encerrar|fechar|finalizar|terminar|exit|quit|close)( \w+){0,2}\W*$/;

/** As in "Pressione ENTER para sair", after which nothing is left to do. */
export const isLastPause = (text: string): boolean => LAST_PAUSE.test(words(text));

export const isComplaint = (text: string): boolean =>
  /\b(erro|error|invalid[ao]?)\b/.test(words(text));
