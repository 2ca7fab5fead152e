import { bundledHandout, listAssignments } from "../api/list.ts";
import { say } from "../messages/index.ts";
import { padded } from "../report/terminal.ts";
import { displayPath } from "../support/paths.ts";
import type { Format } from "./terminal.ts";
import { print, printJson, settingsFrom } from "./terminal.ts";

export async function list({ format }: { format: Format }): Promise<number> {
  const rows = await listAssignments(settingsFrom({}));
  if (format === "json") {
    printJson(rows);
    return 0;
  }
  const width = Math.max(...rows.map(({ id }) => id.length));
  for (const { id, title, criteria } of rows)
    print(`${padded(id, width)}  ${title} (${say.authoring.criteria({ count: criteria })})`);
  print(`\n${say.authoring.handouts({ path: displayPath(bundledHandout("<id>")) })}`);
  return 0;
}
