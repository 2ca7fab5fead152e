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
  /** The submission was handed in by a teammate, or under the team's name. */
  isShared: boolean;
  /** The student's rows, at most one from each roster. */
  rows: RosterRow[];
}

const keysOf = ({ id, name, aliases }: RosterRow): string[] => [
  ...aliases.map((alias) => `alias ${alias.toLowerCase()}`),
  ...(name ? [`name ${squeezed(name.split(",").reverse().join(""))}`] : []),
  `id ${id}`,
];

/** A row's id may appear in an earlier roster as an alias, such as an e-mail address. */
const lookupKeysOf = (row: RosterRow): string[] => [
  ...keysOf(row),
  `alias ${row.id.toLowerCase()}`,
];

/** Joins rosters and submissions. A row or a submission with no match is still a student. */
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
      const [earlier] = lookupKeysOf(row)
        .map((key) => known.get(key) ?? [])
        .flatMap((found) => (found.length === 1 ? found : []))
        // Ids from two systems can be equal by chance, and `matchRows` has already compared this id
        // with the submissions.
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

  // A team's submission is listed under its members' names, not under the team's.
  const own = [...submitters].filter(([entry, { rows }]) => rows.length > 0 || !teams.has(entry));
  const unique = uniqueNames();
  const order = new Map(entries.map((entry, index) => [entry, index]));
  const positionOf = ({ entry }: Student) => (entry && order.get(entry)) ?? entries.length;
  return [...own.map(([, student]) => student), ...others]
    .map((student) => ({
      ...student,
      id: unique(student.id),
      name: student.rows.find(({ name }) => name)?.name ?? student.name,
      group: student.rows.find(({ group }) => group)?.group,
    }))
    .sort((a, b) => positionOf(a) - positionOf(b));
}
