import pc from "picocolors";
import stringWidth from "string-width";

export interface Style {
  colours: ReturnType<typeof pc.createColors>;
  width: number;
}

export const PLAIN_STYLE: Style = { colours: pc.createColors(false), width: 100 };

const UNSAFE = /[\x00-\x1f\x7f-\x9f\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]/gu;
const CONTROL_PICTURES = 0x2400;

/**
 * Users' text, made unable to drive a terminal or a CI log. Every character keeps its offset, so
 * marks still fit.
 */
export const inert = (text: string): string =>
  text
    .replace(UNSAFE, (found) =>
      found < " " ? String.fromCharCode(CONTROL_PICTURES + found.charCodeAt(0)) : "\ufffd",
    )
    .replace(/##\[/g, "##［")
    .replace(/^(\s*)::(?=[a-z])/i, "$1∶∶");

export const inertLines = (text: string): string[] =>
  text.split("\n").map((line) => inert(line.replaceAll("\t", " ")));

export const widthOf = (text: string): number =>
  /^[ -~]*$/.test(text) ? text.length : stringWidth(text);

export const padded = (text: string, width: number): string =>
  text + " ".repeat(Math.max(width - widthOf(text), 0));

export function truncated(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const characters = [...text].slice(0, width);
  while (widthOf(characters.join("")) >= width && characters.length > 0) characters.pop();
  return `${characters.join("")}…`;
}

/** Prose broken at spaces. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) <= width)
      lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines.map(inert);
}

export const indented = (lines: string[], spaces = 2): string[] =>
  lines.map((line) => line && " ".repeat(spaces) + line);

export const points = (value: number): string => String(Math.round(value * 100) / 100);
