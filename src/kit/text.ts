import { memoizeShortTexts } from "../support/collections.ts";

const TERMINAL_CODES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\([0-B]|[c78])/g;
const INVISIBLE = /[\0\x07\ufeff\u200b]/g;
const PRINTABLE_ASCII = /^[ -~]*$/;

const NUMBER = String.raw`(?:(?<![\p{L}\d)])[-+])?\d+(?:[.,:]\d+)*`;
const NUMBER_LIST = new RegExp(`^(?:${NUMBER}[,;]? )*${NUMBER}[.!]?$`, "u");
const TOKEN = new RegExp(`${NUMBER}|\\p{L}+|\\S`, "gu");
const SENTENCE_PUNCTUATION =
  /(?<=[\p{L}\d)\]"'%])(?:\.+(?!\d)|[,;](?!\d)|(?<!\d)[,;.])|!(?!=)|[?¡¿…]|(?<!\d):|:(?!\d)/gu;

export const withoutTerminalCodes = (text: string): string => text.replace(TERMINAL_CODES, "");

/** A backspace moves the cursor, so that the next character takes the place of the last. */
function overtyped(line: string): string {
  if (!line.includes("\b")) return line;
  const cells: string[] = [];
  let cursor = 0;
  for (const character of line)
    if (character === "\b") cursor = Math.max(cursor - 1, 0);
    else cells[cursor++] = character;
  return cells.join("");
}

/** One line as it looks on a screen, whatever its Unicode form or colours. */
export const visible = (line: string): string =>
  overtyped(withoutTerminalCodes(line).replace(INVISIBLE, "").normalize("NFC"));

/** One line as the `text` view sees it. */
export const tidy: (line: string) => string = memoizeShortTexts((line) =>
  (PRINTABLE_ASCII.test(line) ? line : visible(line)).replace(/\s{2,}|[^\S ]/g, " ").trim(),
);

export const withoutAccents = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/(?<=\p{L})\p{M}+/gu, "")
    .normalize("NFC");

const hasWord = memoizeShortTexts((line): boolean => {
  const runs =
    withoutAccents(line)
      .toLowerCase()
      .match(/\p{L}{2,}/gu) ?? [];
  return runs.some((run) => /[aeiouy]|[^a-z]/.test(run) && !/^(?:[xo]+|(.)\1+)$/.test(run));
});

/** Whether a line has a word, as opposed to numbers and board glyphs such as `XOX` or `bbB`. */
export const isProse = (line: string): boolean => /\p{L}/u.test(line) && hasWord(line);

/**
 * One line without case, accents or sentence punctuation: `Você venceu!` gives `voce venceu`.
 * Signs, digits and the glyphs of a board are kept.
 */
export const words: (line: string) => string = memoizeShortTexts((line) => {
  const text = tidy(line);
  if (NUMBER_LIST.test(text)) return text.replace(/[,;.!](?= |$)/g, "");
  if (!isProse(text) && !/^\p{L}{1,2}[.!]?$|^\p{L} ?[:=] ?\S+$/u.test(text)) return text;
  const bare = withoutAccents(text).toLowerCase().replace(SENTENCE_PUNCTUATION, " ");
  return (bare.match(TOKEN) ?? []).join(" ");
});
