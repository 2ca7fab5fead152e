import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { Spec } from "../model/spec.ts";
import { suggestion } from "../support/wording.ts";
import { readYaml } from "./document.ts";
import { validate } from "./validate.ts";

export const FIXTURE_LIST = "fixtures.yaml";

const schema = z.strictObject(
  {
    version: z.literal(1, { error: "1" }).optional(),
    loses: z.record(z.string(), z.array(z.coerce.string(), { error: "a list of criterion ids" }), {
      error: "the criteria that each fixture loses, under its name",
    }),
  },
  { error: "keys with values" },
);

/** The criteria that each fixture must lose, by the fixture's id. */
export function readDeclaredLosses(spec: Spec, fixtureIds: string[]): Map<string, string[]> {
  const path = join(spec.fixtures, FIXTURE_LIST);
  if (!existsSync(path)) return new Map();
  const file = readYaml(path, []);
  const { loses } = validate(file, schema, () => Object.keys(schema.shape));
  const criteria = spec.criteria.map(({ id }) => id);
  const problems = Object.entries(loses).flatMap(([fixture, lost]) =>
    [
      ...(fixtureIds.includes(fixture)
        ? []
        : [`unknown fixture "${fixture}". ${suggestion(fixture, fixtureIds)}`]),
      ...lost
        .filter((id) => !criteria.includes(id))
        .map((id) => `unknown criterion "${id}". ${suggestion(id, criteria)}`),
    ].map((message) => ({ path: ["loses", fixture], message })),
  );
  if (problems.length > 0) file.refuse(problems);
  return new Map(Object.entries(loses));
}
