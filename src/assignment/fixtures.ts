import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { say } from "../messages/index.ts";
import { suggestion } from "../messages/suggestion.ts";
import type { Spec } from "../model/spec.ts";
import { validate } from "./validate.ts";
import { readYaml } from "./yaml-file.ts";
import { expecting, listOf, mapping, versioned } from "./yaml-shapes.ts";

export const FIXTURE_LIST = "fixtures.yaml";

const { shapes } = say.yaml;
const schema = mapping({
  version: versioned(1).optional(),
  loses: z.record(
    z.string(),
    listOf(z.coerce.string(), shapes.criterionIds),
    expecting(shapes.losses),
  ),
});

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
        : [say.spec.unknown.fixture({ name: fixture, advice: suggestion(fixture, fixtureIds) })]),
      ...lost
        .filter((id) => !criteria.includes(id))
        .map((name) => say.spec.unknown.criterion({ name, advice: suggestion(name, criteria) })),
    ].map((message) => ({ path: ["loses", fixture], message })),
  );
  if (problems.length > 0) file.refuse(problems);
  return new Map(Object.entries(loses));
}
