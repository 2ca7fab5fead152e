import { posix } from "node:path";
import { say } from "../messages/index.ts";
import { Fault, messageOf } from "../support/fault.ts";
import { writeTree } from "../support/files.ts";
import { sum } from "../support/numbers.ts";
import { temporaryFolder } from "../support/temporary.ts";
import { escapes, openGivenZip } from "./zip.ts";

const MOST_ENTRIES = 20_000;
const MOST_MEGABYTES = 256;

/** Unpacks the ZIP's folder that contains the file `marker`, and returns the temporary copy. */
export async function unpackAround(path: string, marker: string): Promise<string> {
  const zip = await openGivenZip(path, MOST_ENTRIES);
  const refusal = (reason: string) => new Fault(say.intake.badZip({ path, reason }));
  try {
    const [prefix] = zip.entries
      .filter((entry) => posix.basename(entry.path) === marker)
      .map((entry) => entry.path.slice(0, -marker.length))
      .sort((a, b) => a.length - b.length);
    if (prefix === undefined) throw new Fault(say.intake.notAPack({ path }));
    const entries = zip.entries.filter((entry) => entry.path.startsWith(prefix) && !entry.isLink);
    const escaping = entries.find((entry) => escapes(entry.path));
    if (escaping) throw refusal(say.notes.escape(escaping));
    if (sum(entries.map(({ size }) => size)) > MOST_MEGABYTES * 2 ** 20)
      throw refusal(say.intake.packTooLarge({ megabytes: MOST_MEGABYTES }));
    const folder = temporaryFolder();
    for (const entry of entries) {
      const content = await entry
        .read()
        .catch((error) => Promise.reject(refusal(messageOf(error))));
      writeTree(folder, [{ path: `./${entry.path.slice(prefix.length)}`, content }]);
    }
    return folder;
  } finally {
    zip.close();
  }
}
