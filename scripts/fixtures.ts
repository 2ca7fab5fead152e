import { intakeRules } from "../src/api/open-assignment.ts";
import { FIXTURE_LIST, readDeclaredLosses } from "../src/assignment/fixtures.ts";
import { openClass } from "../src/intake/read-class.ts";
import type { Spec } from "../src/model/spec.ts";

export async function fixturesOf(spec: Spec) {
  const { entries } = await openClass(spec.fixtures, intakeRules(spec));
  const fixtures = entries.filter(({ source }) => source !== FIXTURE_LIST);
  const declared = readDeclaredLosses(
    spec,
    fixtures.map(({ id }) => id),
  );
  return fixtures.map((fixture) => ({
    ...fixture,
    isCorrect: declared.get(fixture.id)?.length === 0,
  }));
}
