export type Region = [start: number, end: number];

/** These split a statement into operands that may not all be evaluated. */
const OPERATOR = /\?|(?<!:):(?!:)|&&|\|\||(?<![=!<>])=(?!=)|\b(?:return|throw|else|do|yield)\b/y;
const CONTROL = /\b(?:if|while|for|switch)\s*$/;
const INITIALISER = /[\]=]\s*$/;
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

/** Something that ends a region. No region crosses a `hard` one. */
interface Border {
  start: number;
  end: number;
  isHard: boolean;
}

interface Level {
  /** Where its opening bracket is. */
  start: number;
  end: number;
  kind: "block" | "control" | "expression";
  borders: Border[];
}

/** The brackets around an offset, from the innermost, each with the borders directly inside it. */
function levelsAround(code: string, offset: number, hasArrows: boolean): Level[] {
  const open: Level[] = [];
  const around: Level[] = [];
  for (let at = 0; at < code.length; at++) {
    const character = code.charAt(at);
    const level = open.at(-1);
    if (character in CLOSERS) {
      const before = code.slice(Math.max(at - 40, 0), at);
      const isBlock = character === "{" && !INITIALISER.test(before);
      const isControl = character === "(" && CONTROL.test(before);
      const kind = isBlock ? "block" : isControl ? "control" : "expression";
      open.push({ start: at, end: code.length, kind, borders: [] });
    } else if (level && ")]}".includes(character)) {
      open.pop();
      level.end = at;
      if (level.start < offset && offset < at) around.push(level);
      if (level.kind !== "expression")
        open.at(-1)?.borders.push({ start: level.start, end: at + 1, isHard: true });
    } else if (character === ";") {
      level?.borders.push({ start: at, end: at + 1, isHard: true });
    } else if (character === ",") {
      if (level?.borders.length) level.borders.push({ start: at, end: at + 1, isHard: false });
    } else {
      OPERATOR.lastIndex = at;
      const isArrow = hasArrows && code.startsWith("->", at);
      const word = isArrow ? "->" : OPERATOR.exec(code)?.[0];
      if (word) level?.borders.push({ start: at, end: at + word.length, isHard: false });
      at += (word?.length ?? 1) - 1;
    }
  }
  return around;
}

function between({ start, end }: Level, borders: Border[], offset: number): Region {
  return [
    borders.findLast((one) => one.end <= offset)?.end ?? start + 1,
    borders.find((one) => one.start > offset)?.start ?? end,
  ];
}

function trimmed(code: string, [start, end]: Region): Region {
  const text = code.slice(start, end);
  return [end - text.trimStart().length, start + text.trimEnd().length];
}

/**
 * The pieces of C-like code around an offset that a stand-in could replace, from the smallest: an
 * operand that is evaluated apart, then a condition or the whole statement. The code must have no
 * comments or literals. With `hasArrows`, `->` starts a lambda or a case, as it does in Java.
 */
export function regionsAround(code: string, offset: number, hasArrows: boolean): Region[] {
  const regions: Region[] = [];
  for (const level of levelsAround(code, offset, hasArrows)) {
    const { kind, borders } = level;
    if (kind !== "expression" || borders.length > 0) {
      const operand = between(level, borders, offset);
      // What is assigned to, or declared, cannot be replaced alone.
      if (code[operand[1]] !== "=") regions.push(operand);
    }
    if (kind === "expression") continue;
    const hard = borders.filter(({ isHard }) => isHard);
    const [start, end] = between(level, hard, offset);
    const label = /^(?:\s*(?:(?:case\b[^:;]*?|default\s*)(?::(?!:)|->)|else\b|do\b))*/;
    regions.push([start + (label.exec(code.slice(start, end))?.[0].length ?? 0), end]);
    break;
  }
  return regions.map((region) => trimmed(code, region));
}
