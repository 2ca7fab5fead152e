import { existsSync, lstatSync, realpathSync } from "node:fs";
import type { Submission } from "../model/submission.ts";
import { groupBy } from "../support/collections.ts";
import { Fault, messageOf } from "../support/fault.ts";
import { isFolder } from "../support/files.ts";
import { type Collector, isZip, Refused } from "./collector.ts";
import { collectPath, entriesIn, gather, type IntakeRules, idOf } from "./submission.ts";
import { collectEntries, openZip, type ZipEntry } from "./zip.ts";

const MAX_CLASS_ENTRIES = 500_000;

/** Read only when its turn comes, so that a large class is never in memory at once. */
export interface ClassEntry {
  id: string;
  /** Its name in the class's folder or ZIP. */
  source: string;
  read(): Promise<Submission>;
}

export interface ClassSource {
  entries: ClassEntry[];
  close(): void;
}

interface Found {
  name: string;
  isFolder: boolean;
  collect(collector: Collector): Promise<void>;
}

/** Two entries never share an id: `ana.c` and `ana.py` keep their extensions. */
function identify(found: Found[], rules: IntakeRules): ClassEntry[] {
  const byId = groupBy(found, ({ name, isFolder: folder }) => idOf(name, folder));
  const taken = new Set<string>();
  return found.map(({ name, isFolder: folder, collect }) => {
    const short = idOf(name, folder);
    let id = byId.get(short)?.length === 1 ? short : name;
    for (let copy = 2; taken.has(id); copy++) id = `${name} (${copy})`;
    taken.add(id);
    return { id, source: name, read: () => gather(id, rules, collect) };
  });
}

function inFolder(folder: string, rules: IntakeRules): Found[] {
  return entriesIn(realpathSync.native(folder, "buffer"))
    .filter(({ path }) => !rules.excluded?.includes(path.toString()))
    .map(({ name, path }) => {
      const status = lstatSync(path);
      return {
        name,
        isFolder: status.isDirectory(),
        async collect(collector) {
          if (status.isSymbolicLink())
            throw new Refused({
              kind: "unreadable",
              path: name,
              reason: "it is a link, and links are not followed",
            });
          await collectPath(path, name, collector, rules);
        },
      };
    });
}

function inZip(entries: ZipEntry[], mayUnwrap = true): Found[] {
  const groups = [...groupBy(entries, ({ path }) => path.replace(/(?<=.)\/.*/s, ""))];
  const inside = (name: string, own: ZipEntry[]) =>
    own.map((entry) =>
      entry.path === name ? entry : { ...entry, path: entry.path.slice(name.length + 1) },
    );
  const [only] = groups;
  // A lone folder is the class's own, as when one is compressed from a file manager, unless it is
  // named as a learning platform names one student's.
  if (
    mayUnwrap &&
    only &&
    groups.length === 1 &&
    only[1][0].path !== only[0] &&
    !/_assignsubmission_/.test(only[0])
  )
    return inZip(inside(...only), false);
  return groups
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, own]) => ({
      name,
      isFolder: own[0].path !== name,
      collect: (collector) => collectEntries(inside(name, own), "", collector, 0),
    }));
}

/** A folder or a ZIP in which each entry is one submission. */
export async function openClass(path: string, rules: IntakeRules): Promise<ClassSource> {
  if (!existsSync(path)) throw new Fault(`There is no class at ${path}.`);
  if (isFolder(path)) return { entries: identify(inFolder(path, rules), rules), close() {} };
  if (!isZip(path))
    throw new Fault(
      `${path} is neither a folder nor a ZIP. For one submission, use "gabarito check".`,
    );
  const zip = await openZip(path, MAX_CLASS_ENTRIES).catch((error) => {
    const reason =
      error instanceof Refused ? `it has more than ${MAX_CLASS_ENTRIES} entries` : messageOf(error);
    throw new Fault(`${path} cannot be read as a ZIP: ${reason}`);
  });
  return { entries: identify(inZip(zip.entries), rules), close: zip.close };
}
