import { stringify } from "yaml";
import type { PackFacts, Scenario, Spec } from "../model/spec.ts";
import { PACK_VERSION, SPEC_VERSION } from "../spec/schema.ts";
import { readSpecFile } from "../spec/spec.ts";

/** A key that is not named here stays with the instructor. */
const SHARED_KEYS = [
  "title",
  "languages",
  "customLanguages",
  "view",
  "end",
  "limits",
  "buildLimits",
  "mask",
  "formattingCredit",
  "latePenalty",
  "programs",
  "levels",
  "cumulativeLevels",
];

export interface PackedSpec extends PackFacts {
  scenarios: Scenario[];
  /** Paths inside the pack. */
  handout: string[];
  starter?: string;
}

/** Written anew from the spec's data, since its comments and anchors may hold anything. */
export function packedSpecText(spec: Spec, packed: PackedSpec): string {
  const { scenarios, handout, starter, withheld, overruling } = packed;
  const data = readSpecFile(spec.folder).data as Record<
    string,
    Record<string, unknown> | undefined
  >;
  const section = (key: string, items: { id: string }[]) =>
    new Map(items.map(({ id }) => [id, data[key]?.[id] ?? {}]));
  return stringify(
    {
      version: SPEC_VERSION,
      ...Object.fromEntries(SHARED_KEYS.map((key) => [key, data[key]])),
      handout,
      starter,
      rubric: spec.hasRubric ? section("rubric", spec.criteria) : undefined,
      scenarios: section("scenarios", scenarios),
      pack: { version: PACK_VERSION, assignment: spec.id, withheld, overruling },
    },
    { aliasDuplicateObjects: false, lineWidth: 0 },
  );
}
