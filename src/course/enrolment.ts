import { groupBy, uniqueNames } from "../support/collections.ts";
import { type Entry, matchRows, type RosterMatch } from "./matching.ts";
import type { Roster, RosterRow } from "./roster.ts";
import { squeezed } from "./spelling.ts";

/** Someone who is on a roster, or who handed something in, or both. */
export interface Student {
  id: string;
  name: string;
  group?: string;
  entry?: Entry;
  isShared: boolean;
  /** At most one from each roster. */
  rows: RosterRow[];
}

const keysOf = ({ id, name, aliases }: RosterRow): string[] => [
  ...aliases.map((alias) => `alias ${alias.toLowerCase()}`),
  ...(name ? [`name ${squeezed(name.split(",").reverse().join(""))}`] : []),
  `id ${id}`,
];

/** A roster's id may be what an earlier one gave as an e-mail address or as another id. */
const soughtBy = (row: RosterRow): string[] => [...keysOf(row), `alias ${row.id.toLowerCase()}`];

/** Joins rosters and submissions. Nobody is dropped: who matches nothing stands alone. */
export function enrol(entries: Entry[], rosters: Roster[]): Student[] {
  const submitters = new Map(
    entries.map((entry): [Entry, Student] => [
      entry,
      { id: entry.id, name: entry.name, entry, isShared: false, rows: [] },
    ]),
  );
  const others: Student[] = [];
  const teams = new Set<Entry>();

  for (const roster of rosters) {
    const matches = matchRows(roster, entries);
    const known = groupBy(
      [...submitters.values(), ...others].flatMap((student) =>
        [...new Set(student.rows.flatMap(keysOf))].map((key) => ({ key, student })),
      ),
      ({ key }) => key,
    );
    const taken = new Set(
      [...matches.values()].flatMap(({ entry, isShared }) =>
        isShared ? [] : (submitters.get(entry) ?? []),
      ),
    );
    function studentFor(row: RosterRow, match: RosterMatch | undefined): Student {
      const own = match && !match.isShared ? submitters.get(match.entry) : undefined;
      const [earlier] = soughtBy(row)
        .map((key) => known.get(key) ?? [])
        .flatMap((found) => (found.length === 1 ? found : []))
        // Ids of two systems can be equal by chance, and a submission has already been tried by id.
        .filter(
          ({ key, student }) =>
            !taken.has(student) && !(key.startsWith("id ") && student.entry && !student.isShared),
        );
      const student = own ??
        earlier?.student ?? { id: row.id, name: row.id, isShared: false, rows: [] };
      if (!own && !earlier) others.push(student);
      taken.add(student);
      return student;
    }
    for (const row of roster.students) {
      const match = matches.get(row);
      const student = studentFor(row, match);
      if (match?.isShared && !student.entry) {
        Object.assign(student, match);
        teams.add(match.entry);
      }
      student.rows.push(row);
    }
  }

  // A team's submission stands under its members' names, and not under its own.
  const own = [...submitters].filter(([entry, { rows }]) => rows.length > 0 || !teams.has(entry));
  const unique = uniqueNames();
  const order = new Map(entries.map((entry, index) => [entry, index]));
  const placeOf = ({ entry }: Student) => (entry && order.get(entry)) ?? entries.length;
  return [...own.map(([, student]) => student), ...others]
    .map((student) => ({
      ...student,
      id: unique(student.id),
      name: student.rows.find(({ name }) => name)?.name ?? student.name,
      group: student.rows.find(({ group }) => group)?.group,
    }))
    .sort((a, b) => placeOf(a) - placeOf(b));
}
