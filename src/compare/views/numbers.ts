import type { TokenFlags } from "../../model/spec.ts";

const NUMBER = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?$/;

/** A sign counts unless it joins two things, as in `3-4`. */
export function numberPattern(decimalComma: boolean): RegExp {
  const point = decimalComma ? "[.,]" : "\\.";
  return new RegExp(
    `(?:(?<![\\d)])[-+−])?(?:\\d+(?:${point}\\d+)?|(?<![\\p{L}\\d.])\\.\\d+)(?:[eE][-+]?\\d+)?`,
    "gu",
  );
}

/** Gives each value a single spelling, and keeps all of its digits however many there are. */
export function canonical(number: string): string {
  const plain = number.replace(",", ".").replace("−", "-");
  if (/e/i.test(plain)) return String(Number(plain));
  const [whole = "", fraction = ""] = plain.replace(/^[-+]/, "").split(".");
  const digits = `${whole.replace(/^0+/, "") || "0"}.${fraction}`.replace(/\.?0*$/, "");
  return plain.startsWith("-") && digits !== "0" ? `-${digits}` : digits;
}

function isWithin(want: number, got: number, absolute = -1, relative = -1): boolean {
  const error = Math.abs(got - want);
  return error <= absolute || (relative >= 0 && error <= relative * Math.abs(want));
}

export function sameNumber(
  want: string,
  got: string,
  absolute?: number,
  relative?: number,
): boolean {
  const widen = (tolerance?: number) => tolerance && tolerance * (1 + SLACK);
  if (want === got) return true;
  return (
    Boolean(absolute || relative) &&
    isWithin(Number(want), Number(got), widen(absolute), widen(relative))
  );
}

const lowerAscii = (text: string): string =>
  text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** The rules of the Kattis default output validator. */
export function sameToken(want: string, got: string, flags: TokenFlags): boolean {
  const absolute = flags.float_absolute_tolerance ?? flags.float_tolerance;
  const relative = flags.float_relative_tolerance ?? flags.float_tolerance;
  const isNumeric =
    (absolute ?? relative) !== undefined && NUMBER.test(want) && Number.isFinite(Number(want));
  if (isNumeric) return NUMBER.test(got) && isWithin(Number(want), Number(got), absolute, relative);
  return flags.case_sensitive ? want === got : lowerAscii(want) === lowerAscii(got);
}

/**
 * This margin keeps floating-point error from deciding a difference that is exactly at the limit.
 */
export const SLACK = 1e-9;
