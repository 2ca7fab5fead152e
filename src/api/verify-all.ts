import { bundledIds } from "../assignment/locate.ts";
import { say } from "../messages/index.ts";
import type { Spec } from "../model/spec.ts";
import { Fault } from "../support/fault.ts";
import { openAssignment } from "./open-assignment.ts";
import { inPart } from "./parts.ts";
import { saveScenarios } from "./save-scenarios.ts";
import type { Verification } from "./verification.ts";
import { type VerifySettings, verifyAssignment } from "./verify.ts";
import { verifyList } from "./verify-list.ts";

export interface Verified {
  /** A part of a list is named `list/part`. */
  assignment: string;
  checks: Verification[];
}

/** Verifies an assignment, or every bundled one. Each is reported before its scenarios are saved. */
export async function* verifyAll(
  name: string | undefined,
  settings: VerifySettings,
): AsyncGenerator<Verified> {
  const { mutate, time, games, save } = settings;
  if (!mutate && (time ?? games ?? save) !== undefined)
    throw new Fault(say.hunting.onlyWithMutate());

  async function* reported(assignment: string, spec: Spec, checks: Verification[]) {
    yield { assignment, checks };
    const survivors = checks.flatMap(({ figures }) => figures?.survivors ?? []);
    const scenarios = new Set(survivors.flatMap(({ scenario }) => scenario ?? []));
    if (save !== undefined && scenarios.size > 0)
      await saveScenarios(spec, [...scenarios], settings);
  }
  for (const each of name === undefined ? bundledIds() : [name]) {
    using opened = await openAssignment(each, settings);
    const { spec } = opened.assignment;
    for (const [id, part] of opened.parts ?? []) {
      const checks = await inPart(id, settings, (own) => verifyAssignment(part, each, own));
      yield* reported(`${spec.id}/${id}`, part.assignment.spec, checks);
    }
    const checks = await (opened.parts
      ? verifyList(opened, settings)
      : verifyAssignment(opened, each, settings));
    if (checks.length > 0) yield* reported(spec.id, spec, checks);
  }
}
