import type { View } from "../kit/index.ts";
import type { Assignment } from "../model/spec.ts";
import { hashOf } from "../support/hash.ts";
import { readGoldens } from "./goldens.ts";
import { assignmentFolder } from "./locate.ts";
import { bundleReferee, loadViews } from "./modules.ts";
import { readSpecFile, specFrom } from "./spec.ts";

/** An assignment without its goldens, which may not have been recorded yet. */
export interface LoadedSpec extends Omit<Assignment, "goldens"> {
  warnings: string[];
}

export async function loadSpec(name: string, languages: string[]): Promise<LoadedSpec> {
  const folder = assignmentFolder(name);
  const file = readSpecFile(folder);
  const [{ code, views = new Map<string, View>() } = {}, refereeCode] = await Promise.all([
    loadViews(folder),
    bundleReferee(folder),
  ]);
  const spec = specFrom(file, folder, {
    languages,
    customViews: [...views.keys()],
    hasReferee: refereeCode !== undefined,
  });
  return {
    spec,
    views,
    refereeCode,
    warnings: file.warnings,
    fingerprint: hashOf(spec, code, refereeCode),
  };
}

export function withGoldens(
  { warnings, fingerprint, ...loaded }: LoadedSpec,
  referenceHash: string | undefined,
): Assignment {
  const goldens = readGoldens(loaded.spec, referenceHash);
  return { ...loaded, goldens, fingerprint: hashOf(fingerprint, [...goldens]) };
}
