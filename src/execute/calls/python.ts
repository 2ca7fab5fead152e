import { toolPath } from "../languages/language.ts";
import type { Caller } from "./caller.ts";

/** runtime/python/call.py finds the functions, and Python reads every literal as it is written. */
export const pythonCaller: Caller = {
  isCompiled: false,
  translator: () => (data) => ({ code: "", data, paths: [] }),
  recipes: (program) =>
    program.language.recipes(program).map((recipe) => ({
      ...recipe,
      run: ({ tools, runtime, program: folder }) => [
        ...[toolPath(tools, "python"), "-SsuB"],
        ...[`${runtime}/python/start.py`, `${runtime}/python/call.py`],
        ...program.files.map(({ path }) => `${folder}/${path}`),
      ],
    })),
};
