import type { View } from "../kit/index.ts";
import type { Assignment, Spec } from "../model/spec.ts";
import { hashOf } from "../support/hash.ts";
import { readGoldens } from "./goldens.ts";
import { assignmentFolder } from "./locate.ts";
import { loadSpecModule } from "./modules.ts";
import { readSpecFile, specFrom } from "./spec.ts";

/** An assignment without its goldens, which may not have been recorded yet. */
export interface LoadedSpec extends Omit<Assignment, "goldens"> {
  warnings: string[];
}

export async function loadSpec(name: string, languages: string[]): Promise<LoadedSpec> {
  const folder = assignmentFolder(name);
  const file = readSpecFile(folder);
  const module = await loadSpecModule(folder, "views.ts");
  const views = new Map(
    Object.entries(module?.exports ?? {}).filter(
      (entry): entry is [string, View] => typeof entry[1] === "function",
    ),
  );
  const spec: Spec = specFrom(file, folder, { languages, customViews: [...views.keys()] });
  return { spec, views, warnings: file.warnings, fingerprint: hashOf(spec, module?.fingerprint) };
}

export function withGoldens(
  { spec, views, fingerprint }: LoadedSpec,
  referenceHash: string | undefined,
): Assignment {
  const goldens = readGoldens(spec, referenceHash);
  return { spec, views, goldens, fingerprint: hashOf(fingerprint, [...goldens]) };
}
