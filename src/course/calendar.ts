import { DateTime, FixedOffsetZone, Info, type Zone } from "luxon";
import { say } from "../messages/index.ts";
import type { DateOrder } from "../model/formats.ts";
import { groupBy } from "../support/collections.ts";
import { Fault } from "../support/fault.ts";
import { required } from "../support/required.ts";
import { type ParsedDate, readDates, type WrittenDate } from "./dates.ts";

/** The first and the last instant that a written date can mean: 23:59 lasts a minute. */
export interface Period {
  start: DateTime;
  end: DateTime;
}

export interface Calendar {
  periodOf(date: WrittenDate): Period;
  /** Formats a time as ISO 8601. The offset is left out if the class has no known time zone. */
  iso(time: DateTime): string;
}

export interface CalendarSettings {
  timezone?: WrittenDate;
  dateOrder?: DateOrder;
  due?: WrittenDate;
}

function namedZone({ text, place }: WrittenDate): Zone {
  const name = text
    .trim()
    .replaceAll(" ", "_")
    .replace(/^(?:GMT|UTC)?(?=[-+]\d)/i, "UTC");
  const zone = Info.normalizeZone(name);
  // An abbreviation such as "BRT" or "EST" is ambiguous or unknown, and "local" would make grades
  // depend on this machine.
  if (!zone.isValid || !/\/|^UTC|^GMT$/i.test(name))
    throw new Fault(say.dates.unknownZone({ text, place }));
  return zone;
}

/**
 * Chooses the class's time zone, which is never taken from this machine. Returns undefined if no
 * date has an offset, since the dates can then be compared as written.
 */
function zoneFor(
  parsed: Map<WrittenDate, ParsedDate>,
  { timezone, due }: CalendarSettings,
): Zone | undefined {
  if (timezone) return namedZone(timezone);
  const all = [...parsed];
  const [zoned] = all.find(([, { offset }]) => offset !== undefined) ?? [];
  const [bare] = all.find(([, { offset }]) => offset === undefined) ?? [];
  const ofDeadline = due && parsed.get(due)?.offset;
  if (!zoned) return undefined;
  if (bare && !ofDeadline) throw new Fault(say.dates.needsZone({ ...bare, other: zoned.text }));
  return FixedOffsetZone.instance(ofDeadline ?? 0);
}

const fileOf = ({ place }: WrittenDate): string =>
  place.startsWith("--") ? "" : place.replace(/:\d+$/, "");

/**
 * Reads all of a class's dates together, since one date can reveal the day and month order or the
 * time zone of the others.
 */
export function calendarOf(dates: WrittenDate[], settings: CalendarSettings): Calendar {
  const parsed = new Map(
    [...groupBy(dates, fileOf).values()].flatMap((own) => readDates(own, settings.dateOrder)),
  );
  const known = zoneFor(parsed, settings);
  const zone = known ?? FixedOffsetZone.utcInstance;
  return {
    iso: (time) =>
      required(
        time.startOf("second").toISO({ suppressMilliseconds: true, includeOffset: Boolean(known) }),
        "a valid time",
      ),
    periodOf(date) {
      const { clock, offset, unit } = required(parsed.get(date), `the date ${date.text}`);
      const start = DateTime.fromObject(clock, {
        zone: offset === undefined ? zone : FixedOffsetZone.instance(offset),
      }).setZone(zone);
      return {
        start,
        end: unit === "day" ? start.endOf("day") : start.plus({ [unit]: 1, milliseconds: -1 }),
      };
    },
  };
}

/** Counts the late days. Each ends at the deadline's wall-clock time, and a started day counts. */
export function daysPast(due: DateTime, time: DateTime): number {
  let days = Math.max(Math.floor(time.diff(due, "hours").hours / 24) - 1, 0);
  while (due.plus({ days }) < time) days++;
  return days;
}
