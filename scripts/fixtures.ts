import { readFixtures } from "../src/api/verify.ts";
import type { Spec } from "../src/model/spec.ts";

export async function fixturesOf(spec: Spec) {
  const { entries, declared } = await readFixtures(spec);
  return entries.map((fixture) => ({
    ...fixture,
    isCorrect: declared.get(fixture.id)?.length === 0,
  }));
}
