import { existsSync } from "node:fs";
import { join } from "node:path";
import { say } from "../messages/index.ts";
import type { Mutation } from "../model/hunt.ts";
import type { Spec } from "../model/spec.ts";
import { required } from "../support/required.ts";
import { validate } from "./validate.ts";
import { readYaml } from "./yaml-file.ts";
import { expecting, listOf, mapping, oneOrMore, text, versioned } from "./yaml-shapes.ts";

export const HARMLESS_FILE = "mutants.yaml";
const LINE_RANGE = /^(.+?):(\d+)(?:-(\d+))?$/;
const HASH_LENGTH = 16;

const entry = mapping({
  reason: text,
  at: oneOrMore(text.regex(LINE_RANGE, expecting(say.hunting.place)), say.hunting.place),
});
const schema = mapping({
  version: versioned(1).optional(),
  reference: text.optional(),
  harmless: listOf(entry, say.yaml.shapes.mapping),
});

/** Lines of the reference in which a surviving mutation breaks no rule of the handout. */
export interface HarmlessEntry {
  place: string;
  reason: string;
  covers(mutation: Mutation): boolean;
}

/**
 * Reads mutants.yaml. Its line numbers hold for one version of the reference, so the file may give
 * that version's hash, and is refused if the reference has changed.
 */
export function readHarmlessEntries(spec: Spec, referenceHash: string): HarmlessEntry[] {
  const path = join(spec.folder, HARMLESS_FILE);
  if (!existsSync(path)) return [];
  const file = readYaml(path, ["reference", "reason"]);
  const { reference, harmless } = validate(file, schema, (at) =>
    Object.keys((at.length > 0 ? entry : schema).shape),
  );
  const hash = referenceHash.slice(0, HASH_LENGTH);
  if (reference !== undefined && reference !== hash)
    file.refuse([{ path: ["reference"], message: say.hunting.staleHarmless({ hash }) }]);
  return harmless.flatMap(({ reason, at }) =>
    at.map((place) => {
      const [, name, first, last = first] = required(LINE_RANGE.exec(place), "a range of lines");
      return {
        place,
        reason,
        covers: ({ file: own, line }: Mutation) =>
          own === name && line >= Number(first) && line <= Number(last),
      };
    }),
  );
}
