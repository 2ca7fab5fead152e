import type { Finding } from "../../model/finding.ts";
import { looseName } from "../../support/names.ts";
import type { Program } from "../languages/language.ts";
import { definedNames, missingFunction } from "./defined-names.ts";

/** What Python and Node say when a name that was used is not there. */
const NO_SUCH_NAME =
  /has no attribute '([^']+)'|name '([^']+)' is not defined|([\p{L}\w$]+)\)? is not a (?:function|constructor)/u;

/**
 * Explains a crash from its stderr. It cites the student's own line if one is involved, and otherwise
 * the course's. A function that the course's main could not find is named as such.
 */
export function explainCrash(program: Program, stderr: string): Finding | undefined {
  const { language, files, spare, course } = program;
  const own = language.explainCrash?.(stderr, [...files, ...spare]);
  if (!course || own?.file) return own;
  const given = [...(course.main ? [course.main] : []), ...course.files];
  const message = own && "message" in own.problem ? own.problem.message : "";
  const name = NO_SUCH_NAME.exec(message)?.slice(1).find(Boolean);
  const isMissing =
    name !== undefined &&
    !message.includes("NoneType") &&
    course.wanted.includes(looseName(name)) &&
    !files.flatMap(definedNames).includes(name);
  return isMissing
    ? { problem: missingFunction(name, files, course.wanted) }
    : language.explainCrash?.(stderr, given);
}
