import type { Sleep, Turn } from "../model/run.ts";
import { decodeOutput, rawText } from "../support/decode.ts";
import { required } from "../support/required.ts";

/**
 * The shims in runtime/ write events into stdout, so that each keeps its place in the output: `s`
 * is a sleep of that many milliseconds, `p` a pause for a key, and `r` a read of stdin after that
 * many bytes of it. `d` and `f` are a steered and a free random draw, with the count so far.
 */
const EVENT_START = "\x1b_g";
const EVENT = /\x1b_g([sprdf])(\d+)\x1b\\/g;

export interface ShimEvent {
  kind: string;
  value: number;
  start: number;
  end: number;
}

export function findShimEvents(bytes: Buffer): ShimEvent[] {
  if (!bytes.includes(EVENT_START)) return [];
  return Array.from(bytes.toString("latin1").matchAll(EVENT), (match) => ({
    kind: required(match[1], "an event's kind"),
    value: Number(match[2]),
    start: match.index,
    end: match.index + match[0].length,
  }));
}

const isContinuationByte = (byte = 0): boolean => byte >> 6 === 0b10;

/** Separates a program's own output from the events in it. */
export function readOutput(bytes: Buffer): Pick<Turn, "output" | "raw" | "asks" | "sleeps"> {
  const whole = rawText(bytes);
  if (!whole.includes(EVENT_START)) return decodeOutput(whole);
  const sleeps: Sleep[] = [];
  const asks: number[] = [];
  let output = "";
  const undecoded: Buffer[] = [];
  let from = 0;
  for (const event of findShimEvents(bytes)) {
    undecoded.push(bytes.subarray(from, event.start));
    from = event.end;
    // A program that prints a byte at a time may sleep in the middle of a character.
    if (!isContinuationByte(bytes[from])) output += rawText(Buffer.concat(undecoded.splice(0)));
    const last = sleeps.at(-1);
    if (event.kind === "p") asks.push(output.length);
    if (event.kind !== "s" || event.value === 0) continue;
    if (last?.at === output.length) last.ms += event.value;
    else sleeps.push({ at: output.length, ms: event.value });
  }
  output += rawText(Buffer.concat([...undecoded, bytes.subarray(from)]));
  return {
    ...decodeOutput(output),
    ...(asks.length > 0 && { asks }),
    ...(sleeps.length > 0 && { sleeps }),
  };
}
