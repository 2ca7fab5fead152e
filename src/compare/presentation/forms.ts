import { isProse, words } from "../../kit/text.ts";
import { memoizeShortTexts } from "../../support/collections.ts";
import type { Inputs } from "../inputs.ts";
import type { Segment } from "../segments.ts";
import { DIGIT_RUN, folded } from "../tokens.ts";

/** A text's shape is the text with `#` in place of each number. */
export const shapeOf = memoizeShortTexts((text) => text.replace(DIGIT_RUN, "#"));

/** Like `shapeOf`, but the words that were typed are replaced too. */
export const shapeIn = (inputs: Inputs, text: string): string =>
  inputs.words.size === 0
    ? shapeOf(text)
    : shapeOf(text.replace(/\p{L}{2,}/gu, (word) => (inputs.words.has(folded(word)) ? "#" : word)));

/** Whether a text ends as a question does. More endings count if no line break follows. */
export const isRequest = ({ text, unfinished }: Pick<Segment, "text" | "unfinished">): boolean =>
  (unfinished ? /[:?>=$»›❯→]$|\D[\])]$/ : /[:?]$|^>+$|\?\s*[[(][^[(]{1,20}[\])]$/).test(text);

const MENU_LABEL = String.raw`^[^\p{L}\d]*?(?:[[({] ?\w{1,2} ?[\])}]|\w{1,2} ?(?:[-–).:=]|->|=>)) ?[-–>]* ?`;
const MENU_ITEM = new RegExp(String.raw`${MENU_LABEL}\p{L}{2}`, "u");
const SHORT_START = new RegExp(String.raw`${MENU_LABEL}(?<= )\S{1,4} \p{L}{2}`, "u");

const OPTION_START = new RegExp(MENU_LABEL, "u");

export const startsAsOption = (text: string): boolean => OPTION_START.test(text);

export const isMenuItem = (text: string): boolean => MENU_ITEM.test(text);

/** A looser test, for lines beside other menu items. It also accepts `[3] 2x by card`. */
export const mayBeMenuItem = (text: string): boolean => isMenuItem(text) || SHORT_START.test(text);

/** A border with a gap between its columns needs a longer stroke, to differ from Morse code. */
const isBorder = (text: string): boolean =>
  /^[-+=|\u2500-\u257f ]+$/.test(text) &&
  (text.includes(" ") ? /[-=─═]{6}/ : /[-=─═]{3}/).test(text);

/** Whether a text is a short pattern of signs, repeated, or the border of a table. */
export const isRuler = (text: string): boolean =>
  text.length >= 4 &&
  (isBorder(text) ||
    /^[^\p{L}\d]?([^\p{L}\d\s][^\p{L}\d]{0,3}?)\1{2,}[^\p{L}\d]{0,3}$/u.test(text));

/** Whether a text introduces what follows, as `Results:` and `--- Results ---` do. */
export const isHeading = (text: string): boolean =>
  isProse(text) && /:$|^([-=*#_~─═])\1.*\1\1$/.test(text);

/** Whether the line at this index stands between two rulers, and has words but no number. */
export function isFramedTitle(lines: { text: string }[], at: number): boolean {
  const [above = "", text = "", below = ""] = [at - 1, at, at + 1].map((one) => lines[one]?.text);
  return isRuler(above) && isRuler(below) && isProse(text) && !/\d/.test(text);
}

export const statesValue = (text: string): boolean => /[:=] ?(?:R?\$ ?)?[-+]?\d[\d.,]*$/.test(text);

/**
 * Whether a text is a greeting, a menu or an instruction, and not a first board or a starting
 * value.
 */
export const isBanner = (text: string): boolean =>
  isRuler(text) ||
  isMenuItem(text) ||
  isRequest({ text, unfinished: false }) ||
  (isProse(text) && !statesValue(text));

/** What C prints for `EOF` or a null pointer, and for the pattern that fills an unset variable. */
const STRAY_VALUE = /ÿ|\(null\)|þ(?![a-záéíóúýæö])/;

/** Inside a word, the replacement character is an accent that was lost when the source was saved. */
const hasStrayBytes = (text: string): boolean =>
  text.includes("\ufffd") && !/\p{L}\ufffd{1,2}\p{L}/u.test(text);

/**
 * Whether a text has control characters, bytes that are not text, or a value that was never set.
 */
export const isGarbage = (text: string): boolean =>
  /[\x01-\x08\x0e-\x1a\x7f]/.test(text) || STRAY_VALUE.test(text) || hasStrayBytes(text);

/** Whether a line is what a language prints for a function that returned nothing. */
export const isNothing = (text: string): boolean => /^(?:None|null|undefined)$/.test(text);

/** Puts a number in place of what a language prints, after a label, for a result that does not exist. */
export const withNoValueAsNumber = (text: string): string =>
  text.replace(/(?<= )(?:None|null|-?nan|NaN|-?inf|-?Infinity|(?<=[:=] )undefined)(?=\.?$)/, "0");

const COMMAND =
  /^\W*(?:(?:agora|por favor|now|please) )*(?:tente|try|digite|informe|insira|entre|escolha|selecione|forneca|indique|introduza|escreva|pressione|aperte|tecle|qual|quais|quant[oa]s?|deseja|ingrese|enter|type|input|choose|select|press|give|what|which|how many)\b/;

/**
 * Whether a text tells the user to type something. It knows only the usual words.
 */
export const isCommand = (text: string): boolean => COMMAND.test(words(text));

const COMPLAINTS = [
  "erros?|error|invalid[ao]?s?|incorret[ao]|incorrect|inexistente|nan",
  "(?:not|nao) (?!exce|ultrapass)(?:\\w+ ){0,3}(?:valid[ao]?s?|allowed|permitid[ao]s?)",
  "out of range|fora d[ao] (?:intervalo|faixa)",
  "(?:wrong|bad) (?:input|entry|value|choice|option)|(?:entrada|valor|opcao) errad[ao]",
];
const COMPLAINT = new RegExp(`\\b(?:${COMPLAINTS.join("|")})\\b`);

export const isComplaint = (text: string): boolean => COMPLAINT.test(words(text));

const LAST_PAUSE =
  /^\W*((pressione|aperte|tecle|digite|clique|de|press|hit) (\w+ ){0,2}\W*)?(enter|tecla|key)\W+(para|to) (sair|encerrar|fechar|finalizar|terminar|exit|quit|close)( \w+){0,2}\W*$/;

/** Whether a text is a final pause, such as "Press ENTER to exit". */
export const isLastPause = (text: string): boolean => LAST_PAUSE.test(words(text));

export const isFigureLine = (text: string): boolean => !isProse(text) && !/\d/.test(text);
