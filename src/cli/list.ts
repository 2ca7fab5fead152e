import { join } from "node:path";
import { bundledIds } from "../assignment/locate.ts";
import { say } from "../messages/index.ts";
import { padded } from "../report/terminal.ts";
import { displayPath, packageRoot } from "../support/paths.ts";
import { type Format, openSpec, print, printJson } from "./context.ts";

export async function list({ format }: { format: Format }): Promise<number> {
  const folder = join(packageRoot, "specs");
  const specs = await Promise.all(
    bundledIds().map(async (id) => (await openSpec(join(folder, id))).spec),
  );
  const rows = specs.map(({ id, title, scenarios, criteria }) => ({
    id,
    title,
    scenarios: scenarios.length,
    criteria: criteria.length,
    handout: join(folder, id, "enunciado.md"),
  }));
  if (format === "json") {
    printJson(rows);
    return 0;
  }
  const width = Math.max(...rows.map(({ id }) => id.length));
  for (const { id, title, criteria } of rows)
    print(`${padded(id, width)}  ${title} (${say.authoring.criteria({ count: criteria })})`);
  print(`\n${say.authoring.handouts({ path: displayPath(join(folder, "<id>", "enunciado.md")) })}`);
  return 0;
}
