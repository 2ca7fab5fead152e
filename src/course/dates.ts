import { DateTime } from "luxon";
import { say } from "../messages/index.ts";
import type { DateOrder } from "../model/formats.ts";
import { Fault } from "../support/fault.ts";

/** A date as the user wrote it. `place` is the flag, or the file and line, for messages. */
export interface WrittenDate {
  text: string;
  place: string;
}

/** A parsed date, before any time zone is assumed. */
export interface ParsedDate {
  clock: { year: number; month: number; day: number; hour: number; minute: number; second: number };
  /** Minutes east of UTC, if the date has an offset. */
  offset?: number;
  /** The smallest unit that was written. */
  unit: "day" | "minute" | "second";
}

const MONTHS = "jan feb|fev mar apr|abr may|mai jun jul aug|ago sep|set oct|out nov dec|dez"
  .split(" ")
  .map((names) => new RegExp(`^(${names})`));
const WEEKDAY =
  /^(mon|tue|wed|thu|fri|sat|sun|seg|ter|qua|qui|sex|sab|dom)[a-z]*(?:[- ]feira)?\.?,? /;
const TIME =
  /(?:,? (?:at |as |- )?|t)(?<hour>\d{1,2})(?:[:h](?<minute>\d\d)(?:min)?(?::(?<second>\d\d)(?:[.,]\d+)?)?|h|(?= ?[ap]\.? ?m))(?: ?(?<half>[ap])\.? ?m\.?)?(?: ?(?<utc>z|utc|gmt))?(?: ?(?<sign>[-+])(?<hours>\d\d?)(?::?(?<minutes>\d\d))?)?$/;
/** A spreadsheet's date that lost its format is a number of days since 30 December 1899. */
const SERIAL = /^[3-6]\d{4}([.,]\d+)?$/;

interface Parts extends Omit<ParsedDate, "clock"> {
  time: Pick<ParsedDate["clock"], "hour" | "minute" | "second">;
  year: number;
  /** The day and the month. `order` says which comes first, if that is known. */
  pair: [number, number];
  order?: DateOrder;
}

function serialParts(text: string): Parts {
  const seconds = Math.round(Number(text.replace(",", ".")) * 86_400);
  const { year, month, day, hour, minute, second } = DateTime.utc(1899, 12, 30).plus({ seconds });
  const unit = /[.,]/.test(text) ? "second" : "day";
  return { year, pair: [day, month], order: "dmy", time: { hour, minute, second }, unit };
}

function dayParts(text: string): Pick<Parts, "year" | "pair" | "order"> | undefined {
  const tokens = text
    .match(/\d+(?:st|nd|rd|th|o)?|[a-z]+/g)
    ?.filter((word) => !/^(de|of)$/.test(word));
  if (tokens?.length !== 3 || /[^\w\s.,/-]/.test(text)) return undefined;
  const named = tokens.findIndex((token) => /^[a-z]/.test(token));
  const [a = 0, b = 0, c = 0] = tokens.map((token, index) =>
    index === named
      ? MONTHS.findIndex((month) => month.test(token)) + 1
      : Number.parseInt(token, 10),
  );
  if (a > 999) return { year: a, pair: [b, c], order: "mdy" };
  if (named === 2 || !/^(\d\d){1,2}$/.test(tokens[2] ?? "")) return undefined;
  const order = named < 0 ? undefined : named === 0 ? "mdy" : "dmy";
  return { year: c < 100 ? 2000 + c : c, pair: [a, b], order };
}

function partsOf(written: string): Parts | undefined {
  const text = written
    .normalize("NFKD")
    .replace(/\p{M}|\p{Cf}/gu, "")
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/\s+/g, " ")
    .trim()
    .replace(WEEKDAY, "");
  if (SERIAL.test(text)) return serialParts(text);
  const found = TIME.exec(text);
  const day = dayParts(text.slice(0, found?.index));
  if (!day) return undefined;
  const {
    hour = "0",
    minute = "0",
    second,
    half,
    utc,
    sign,
    hours,
    minutes = "0",
  } = found?.groups ?? {};
  if (half && Number(hour) > 12) return undefined;
  const east = (sign === "-" ? -1 : 1) * (Number(hours ?? 0) * 60 + Number(minutes));
  return {
    ...day,
    time: {
      hour: half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number(hour),
      minute: Number(minute),
      second: Number(second ?? 0),
    },
    offset: utc || sign ? east : undefined,
    unit: second ? "second" : found ? "minute" : "day",
  };
}

/** Returns the only possible order of a date such as 25/03/2026. */
const provenOrder = ({ pair: [a, b], order }: Parts): DateOrder | undefined =>
  order ? undefined : a > 12 ? "dmy" : b > 12 ? "mdy" : undefined;

/**
 * Parses the dates of one file. An ambiguous date such as `03/04/2026` takes the given order, or
 * else the order that another date proves. The order is never guessed.
 */
export function readDates(dates: WrittenDate[], given?: DateOrder): [WrittenDate, ParsedDate][] {
  const all = dates.map((date) => {
    const parts = partsOf(date.text);
    if (!parts) throw new Fault(say.dates.unreadable(date));
    return { date, parts, proves: provenOrder(parts) };
  });
  const unambiguous = all.find(({ proves }) => proves);
  return all.map(({ date, parts, proves }) => {
    if (!given && unambiguous && proves && proves !== unambiguous.proves)
      throw new Fault(say.dates.mixedOrders({ ...date, other: unambiguous.date.text }));
    const [a, b] = parts.pair;
    const order = parts.order ?? given ?? unambiguous?.proves;
    if (!order && a !== b) throw new Fault(say.dates.ambiguous(date));
    const [day, month] = order === "mdy" ? [b, a] : [a, b];
    const clock = { year: parts.year, month, day, ...parts.time };
    if (
      ![day, month].every(Number.isInteger) ||
      !DateTime.fromObject(clock, { zone: "utc" }).isValid
    )
      throw new Fault(say.dates.impossible(date));
    return [date, { clock, offset: parts.offset, unit: parts.unit }];
  });
}
