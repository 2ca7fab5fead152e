import type { Reference } from "../assignment/reference.ts";
import type { Grader } from "../grade/context.ts";
import { graderFor } from "../grade/context.ts";
import { fitOf, isPromising, quickGradersOf } from "../grade/parts/quick-graders.ts";
import { gradeSubmission } from "../grade/submission.ts";
import { say } from "../messages/index.ts";
import type { Phrase } from "../support/language.ts";
import type { ReadyAssignment } from "./open-assignment.ts";
import { openContext } from "./open-context.ts";
import type { Settings } from "./settings.ts";
import type { Verification } from "./verification.ts";
import { verifyFixtures } from "./verify.ts";

async function passes(part: Grader, { program }: Reference, { jobs, seed }: Settings) {
  const files = [...program.files, ...(program.data ?? [])].filter((file) => !file.isProvided);
  const read = async () => ({ id: "", name: "", files, others: [] });
  const criteriaBy = async (grader: Grader) => {
    const options = { concurrency: jobs, seed, verdictsOnly: true };
    return (await gradeSubmission(grader, { id: "", read }, options)).result.criteria;
  };
  const { first, all = part } = quickGradersOf(part);
  return (!first || isPromising(await criteriaBy(first))) && fitOf(await criteriaBy(all)) === 1;
}

/** The checks on a list as a whole. Each of its parts is verified as an ordinary assignment. */
export async function verifyList(
  { assignment, parts }: ReadyAssignment,
  settings: Settings,
): Promise<Verification[]> {
  using context = await openContext(assignment.spec, settings);
  const list = graderFor(assignment, context);
  const references = [...(parts ?? [])].flatMap(([id, { reference }]) =>
    reference ? { id, reference } : [],
  );
  const warnings: Phrase[] = [];
  for (const { id, reference } of references) {
    const others: string[] = [];
    for (const [other, part] of list.parts ?? [])
      if (other !== id && (await passes(part, reference, settings))) others.push(other);
    if (others.length > 0) warnings.push(() => say.parts.indistinct({ id, others }));
  }
  const claim = warnings.length > 0 ? say.parts.compared : say.parts.distinct;
  return [
    ...(references.length > 0 ? [{ check: "parts" as const, claim, problems: [], warnings }] : []),
    ...(await verifyFixtures(list, settings)),
  ];
}
