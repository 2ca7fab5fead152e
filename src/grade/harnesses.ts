import { withMain } from "../execute/course-code/assemble.ts";
import { versionFor } from "../execute/course-code/course-code.ts";
import type { Program } from "../execute/languages/language.ts";
import type { BuildFailure } from "../execute/runner.ts";
import { say } from "../messages/index.ts";
import type { Driver, Harness } from "../model/harness.ts";
import type { Spec } from "../model/spec.ts";
import { Fault } from "../support/fault.ts";

/** Builds a variant of the program, once however often it is asked for. */
export type BuildVariant<Built> = (variant: Program) => Promise<Built | BuildFailure>;

/** Builds the variant of a program that a driver runs. */
export function variantFor<Built>(
  program: Program,
  harness: Driver,
  build: BuildVariant<Built>,
): Promise<Built | BuildFailure> {
  const { id, name } = program.language;
  const driver = versionFor(harness.files, id);
  if (!driver) throw new Fault(() => say.providing.noDriver({ language: name }));
  return build(withMain(program, driver));
}

export const driverFor = ({ language }: Program, harness: Harness | undefined) =>
  harness?.kind === "driver" ? versionFor(harness.files, language.id) : undefined;

/** The program with the driver that a run of it starts from, if there is one. */
export function withDriverOf(program: Program, harness: Harness | undefined): Program {
  const driver = driverFor(program, harness);
  return driver ? withMain(program, driver) : program;
}

/** The driver that every scenario has, if there is one. It then runs any other game too. */
export function sharedDriver({ scenarios }: Spec): Harness | undefined {
  const distinct = new Set(scenarios.map(({ harness }) => JSON.stringify(harness)));
  const harness = scenarios[0]?.harness;
  return distinct.size === 1 && harness?.kind === "driver" ? harness : undefined;
}
