import type { ClassEntry } from "../intake/read-class.ts";
import { groupBy } from "../support/collections.ts";
import type { Roster, RosterRow } from "./roster.ts";
import { folded, squeezed } from "./spelling.ts";

export type Entry = Omit<ClassEntry, "read">;

const ANONYMOUS = /^(participante?|anon \w+)$/i;
const normalisedId = (id: string): string => id.toLowerCase().replace(/^0+(?=\d+$)/, "");

/** Checks that the names have a word in common, since ids from two systems can match by chance. */
function mayBeSame({ origin }: Entry, { name }: RosterRow): boolean {
  if (!origin || !name || ANONYMOUS.test(origin.name)) return true;
  const whole = squeezed(origin.name);
  return folded(name)
    .split(" ")
    .some(
      (word) => (word.length > 2 || word === whole || whole.length < 3) && whole.includes(word),
    );
}

interface Rule {
  ofEntry(entry: Entry): string[];
  ofRow(row: RosterRow): string[];
  allows?(entry: Entry, row: RosterRow): boolean;
}

const namesOf = ({ name = "" }: RosterRow): string[] => {
  const words = folded(name).split(" ");
  // Canvas puts the surname first.
  return [
    words,
    name.split(",").reverse().map(folded),
    [...words.slice(-1), ...words.slice(0, -1)],
  ].map((parts) => squeezed(parts.join("")));
};
const labelsOf = ({ id, name, origin, logins }: Entry): string[] =>
  (origin ? [name] : [id, ...logins]).map(squeezed);

/** Lists the matching rules, most reliable first. A rule accepts only one-to-one matches. */
function rulesFor({ kind }: Roster): Rule[] {
  // If the roster and the submission come from one platform, its ids decide, and names do not.
  const isOfSamePlatform = ({ origin }: Entry) => origin?.platform === kind;
  const unlessNumbered = (entry: Entry) => !isOfSamePlatform(entry);
  const byId = (ofEntry: Rule["ofEntry"], ofRow: Rule["ofRow"]): Rule => ({
    ofEntry,
    ofRow,
    allows: (entry, row) => (kind === "canvas" && isOfSamePlatform(entry)) || mayBeSame(entry, row),
  });
  return [
    byId(
      ({ id }) => [id],
      ({ id }) => [id],
    ),
    byId(
      ({ id, source }) => [id, source].map(normalisedId),
      ({ id }) => [normalisedId(id)],
    ),
    { ofEntry: ({ logins }) => logins.map(normalisedId), ofRow: ({ id }) => [normalisedId(id)] },
    {
      ofEntry: labelsOf,
      ofRow: ({ id, aliases }) =>
        [id, ...aliases]
          .filter((label) => !/^[\d\W]+$/.test(label) || aliases.includes(label))
          .map(squeezed),
      allows: unlessNumbered,
    },
    // Names and e-mail user names share a rule, so that a label that fits one student's name and
    // another's address matches neither.
    {
      ofEntry: labelsOf,
      ofRow: (row) => [
        ...namesOf(row),
        ...row.aliases.map((alias) => squeezed(alias.replace(/@.*/, ""))),
      ],
      allows: unlessNumbered,
    },
  ];
}

function pairBy({ ofEntry, ofRow, allows }: Rule, entries: Entry[], rows: RosterRow[]) {
  const keyed = entries.flatMap((entry) => ofEntry(entry).map((key) => ({ key, entry })));
  const byKey = groupBy(keyed, ({ key }) => key);
  const pairs = rows.flatMap((row) => {
    const found = ofRow(row).flatMap((key) => (key ? (byKey.get(key) ?? []) : []));
    return [...new Set(found.map(({ entry }) => entry))]
      .filter((entry) => allows?.(entry, row) ?? true)
      .map((entry) => ({ row, entry }));
  });
  const [ofRows, ofEntries] = [
    groupBy(pairs, ({ row }) => row),
    groupBy(pairs, ({ entry }) => entry),
  ];
  return pairs.filter(
    ({ row, entry }) => ofRows.get(row)?.length === 1 && ofEntries.get(entry)?.length === 1,
  );
}

export interface RosterMatch {
  entry: Entry;
  /** The submission is a team's or another member's. */
  isShared: boolean;
}

/** Finds each row's own submission, or else its group's, if the group handed in exactly one. */
export function matchRows(roster: Roster, entries: Entry[]): Map<RosterRow, RosterMatch> {
  const rows = roster.students;
  const groups = groupBy(
    rows.filter(({ group }) => group),
    ({ group = "" }) => squeezed(group),
  );
  // Moodle's team numbers look like its student numbers, so teams are matched first, by name.
  const teamOf = (entry: Entry) =>
    rows.some(({ id }) => id === entry.id) && !entry.origin
      ? undefined
      : labelsOf(entry).find((label) => groups.has(label));
  const ofTeams = groupBy(entries, teamOf);
  const matches = new Map<RosterRow, RosterMatch>();
  let left: Entry[] = ofTeams.get(undefined) ?? [];
  for (const rule of rulesFor(roster)) {
    const pairs = pairBy(
      rule,
      left,
      rows.filter((row) => !matches.has(row)),
    );
    for (const { row, entry } of pairs) matches.set(row, { entry, isShared: false });
    const taken = new Set(pairs.map(({ entry }) => entry));
    left = left.filter((entry) => !taken.has(entry));
  }
  for (const [label, members] of groups) {
    const own = members.flatMap((row) => matches.get(row)?.entry ?? []);
    const [entry, ...others] = ofTeams.get(label) ?? own;
    if (!entry || others.length > 0) continue;
    for (const row of members) if (!matches.has(row)) matches.set(row, { entry, isShared: true });
  }
  return matches;
}
