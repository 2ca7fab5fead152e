import { courseCodeOf } from "../execute/course-code/course-code.ts";
import { withCourse } from "../execute/course-code/find.ts";
import { programAt } from "../execute/find-programs.ts";
import { languagesWithFlags } from "../execute/languages/flags.ts";
import type { Program } from "../execute/languages/language.ts";
import { textOf } from "../execute/languages/source-text.ts";
import type { Scenario, Spec } from "../model/spec.ts";
import type { PackedReference } from "../model/web-pack.ts";

/** The program of a pack's reference. It is absent if the spec does not know its language. */
export function playableProgram(spec: Spec, packed: PackedReference): Program | undefined {
  const { files, data } = packed;
  const language = languagesWithFlags(spec).find(({ id }) => id === packed.language);
  const program = language && files[0] && { ...programAt(files[0], language, files), data };
  const course = courseCodeOf(spec);
  return program && course ? withCourse(program, course) : program;
}

/** A reference may be only functions, which each scenario calls in its own way. */
export function isOnlyFunctions({ scenarios }: Spec, { entry, course }: Program): boolean {
  const isCalled = scenarios.length > 0 && scenarios.every(({ harness }) => harness);
  return (
    isCalled && !course?.main && !/\b(main|__main__|input|stdin|readline)\b/.test(textOf(entry))
  );
}

/** The public scenario whose files a game gets: one with the same arguments, or else the nearest. */
export function scenarioToPlay({ scenarios }: Spec, args: string[]): Scenario | undefined {
  const visible = scenarios.filter(({ hidden }) => !hidden);
  const alike = visible.filter((one) => JSON.stringify(one.args) === JSON.stringify(args));
  const withFiles = (alike.length > 0 ? alike : visible).filter((one) => one.files || one.writes);
  return (
    withFiles.find(({ files }) => files?.some(({ path }) => args.includes(path))) ?? withFiles[0]
  );
}
