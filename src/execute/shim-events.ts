import type { Sleep, Turn } from "../model/run.ts";
import { decodeLosslessly } from "../support/decoding.ts";

/**
 * The shims in runtime/ write marks into stdout, so that each keeps its place in the output:
 * `s` a sleep of that many milliseconds, `p` a pause for a key, `r` a read of stdin after that many
 * bytes of it, and `d` and `f` a steered and a free random draw, with how many there have been.
 */
const MARK_START = "\x1b_g";
const MARK = /\x1b_g([sprdf])(\d+)\x1b\\/g;

export interface ShimEvent {
  kind: string;
  value: number;
  start: number;
  end: number;
}

export function findShimEvents(bytes: Buffer): ShimEvent[] {
  if (!bytes.includes(MARK_START)) return [];
  return Array.from(bytes.toString("latin1").matchAll(MARK), (match) => ({
    kind: match[1] ?? "",
    value: Number(match[2]),
    start: match.index,
    end: match.index + match[0].length,
  }));
}

const isContinuationByte = (byte = 0): boolean => byte >> 6 === 0b10;

export function readOutput(bytes: Buffer): Pick<Turn, "output" | "asks" | "sleeps"> {
  const marks = findShimEvents(bytes);
  if (marks.length === 0) return { output: decodeLosslessly(bytes) };
  const sleeps: Sleep[] = [];
  const asks: number[] = [];
  let output = "";
  const undecoded: Buffer[] = [];
  let from = 0;
  for (const mark of marks) {
    undecoded.push(bytes.subarray(from, mark.start));
    from = mark.end;
    // A program that prints a byte at a time may sleep in the middle of a character.
    if (!isContinuationByte(bytes[from]))
      output += decodeLosslessly(Buffer.concat(undecoded.splice(0)));
    const last = sleeps.at(-1);
    if (mark.kind === "p") asks.push(output.length);
    if (mark.kind !== "s" || mark.value === 0) continue;
    if (last?.at === output.length) last.ms += mark.value;
    else sleeps.push({ at: output.length, ms: mark.value });
  }
  output += decodeLosslessly(Buffer.concat([...undecoded, bytes.subarray(from)]));
  return { output, ...(asks.length > 0 && { asks }), ...(sleeps.length > 0 && { sleeps }) };
}
