import { looseName, wordsIn } from "../../support/names.ts";
import { required } from "../../support/required.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { programAt } from "../find-programs.ts";
import { type Language, type Program, type RunSetting, toolPath } from "../languages/language.ts";
import { javascript, runNode, typescript } from "../languages/node.ts";
import { python } from "../languages/python.ts";
import { asArgument, asUtf8, captures, textOf } from "../languages/source-text.ts";
import { type Fit, type FitInput, moduleNamed } from "./fit.ts";

/** The variable from which the programs that run the course's main learn the student's files. */
function modulesVariable(
  { files, modules = {} }: Program,
  { program }: RunSetting,
  builtPath = (path: string) => path,
) {
  const rows = files
    .filter(({ isProvided }) => !isProvided)
    .map(({ path }) => [
      ...Object.keys(modules).filter((name) => modules[name] === path),
      `${program}/${builtPath(path)}`,
    ]);
  return { GABARITO_MODULES: rows.map((row) => row.join("\t")).join("\n") };
}

/** Python, started through runtime/python/course_main.py. */
const PYTHON_FROM_COURSE: Language = {
  ...python,
  recipes(program) {
    const recipe = required(python.recipes(program)[0], "a recipe");
    const imported = [...new Set(Object.values(program.modules ?? {}))].map(asArgument);
    return [
      {
        ...recipe,
        build: (setting) => [...(recipe.build?.(setting) ?? []), ...imported],
        run: (setting) =>
          recipe.run(setting).toSpliced(-1, 0, `${setting.runtime}/python/course_main.py`),
        env: (setting) => ({ ...recipe.env?.(setting), ...modulesVariable(program, setting) }),
      },
    ];
  },
};

/** The sources are kept apart, so that each rewritten file can take the place of its own. */
const SOURCES = "gabarito_sources";
const rewrittenPath = (path: string): string => path.replace(/\.[cm]?[jt]s$/i, ".js");

/** JavaScript or TypeScript, rewritten a file at a time for runtime/node/course-main.cjs. */
const NODE_FROM_COURSE: Language = {
  ...typescript,
  extensions: [...javascript.extensions, ...typescript.extensions],
  recipes: (program) => [
    {
      files: program.files.map((file) => ({ ...asUtf8(file), path: `${SOURCES}/${file.path}` })),
      build: ({ tools }) => [
        ...[toolPath(tools, "esbuild"), ...program.files.map(({ path }) => `${SOURCES}/${path}`)],
        ...["--outdir=.", `--outbase=${SOURCES}`, "--charset=utf8"],
        ...["--sourcemap=inline", "--sources-content=false", "--log-level=error", "--color=false"],
      ],
      run: (setting) =>
        runNode(setting, rewrittenPath(program.entry.path)).toSpliced(
          -1,
          0,
          `${setting.runtime}/node/course-main.cjs`,
        ),
      env: (setting) => modulesVariable(program, setting, rewrittenPath),
    },
  ],
};

/** The dotted names under which a Python file imports modules, as in `from a.b import c`. */
const dottedNamesIn = (text: string): string[] => [
  ...captures(text, /\b(?:import|from)\s+((?:[\p{L}\w]+\.)+[\p{L}\w]+)/gu),
  ...Array.from(text.matchAll(/\bfrom\s+([\p{L}\w.]+)\s+import\s+([\p{L}\w]+)/gu)).flatMap(
    ([, parent = "", name]) =>
      looseName(parent) === looseName(`${name}`) ? [] : `${parent}.${name}`,
  ),
];

/** The student's file for each way in which the main spells one of the reference's names. */
function modulesFor(main: SourceFile, input: FitInput): Record<string, string> {
  const names = input.names.map(looseName);
  const text = textOf(main);
  const isReference = (name: string) => names.includes(looseName(name));
  const dotted = dottedNamesIn(text).filter(
    (name) => !name.split(".").slice(0, -1).some(isReference),
  );
  return Object.fromEntries(
    [...input.names, ...wordsIn(text), ...dotted].flatMap((name) => {
      const last = name.slice(name.lastIndexOf(".") + 1);
      return isReference(last) ? [[name, moduleNamed(last, input).path]] : [];
    }),
  );
}

const fitScript =
  (fromCourse: Language): Fit =>
  (input) => {
    const { entry, files, spare, library, replaced, main } = input;
    const given = [...library, ...replaced];
    // TypeScript is bundled, so a JSON file that it imports must be there when it is built.
    const tables =
      input.language === typescript
        ? input.others.filter(({ path }) => path.endsWith(".json"))
        : [];
    if (!main) return { entry, files, spare: [...spare, ...given, ...tables] };
    const modules = modulesFor(main, input);
    const imported = spare.filter(({ path }) => Object.values(modules).includes(path));
    // The main gets only the student's files that were chosen for it, and never a draft.
    const own = programAt(entry, fromCourse, [...files, ...spare], [...files, ...imported]).files;
    return {
      language: fromCourse,
      entry: main,
      files: [main, ...own, ...given],
      spare: spare.filter((file) => !own.includes(file)),
      modules,
    };
  };

export const fitPython = fitScript(PYTHON_FROM_COURSE);
export const fitNode = fitScript(NODE_FROM_COURSE);
