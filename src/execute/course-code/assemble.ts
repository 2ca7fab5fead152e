import { posix } from "node:path";
import { stemOf } from "../../support/paths.ts";
import type { SourceFile } from "../../support/source-file.ts";
import type { Program } from "../languages/language.ts";
import { providedSources } from "./course-code.ts";
import type { Fit } from "./fit.ts";
import { fitC } from "./fit-c.ts";
import { fitJava } from "./fit-java.ts";
import { fitNode, fitPython } from "./fit-scripts.ts";

/** In a language that we do not know, the course's sources are simply there with the student's. */
const fitAny: Fit = ({ entry, files, spare, library, replaced, main }) => ({
  entry: main ?? entry,
  files: [...(main ? [main] : []), ...files, ...library],
  spare: [...spare, ...replaced],
});

const FITS: Record<string, Fit> = {
  c: fitC,
  cpp: fitC,
  java: fitJava,
  python: fitPython,
  javascript: fitNode,
  typescript: fitNode,
};

/** The variant of a program that starts at one of our files, and not at its own main. */
export function withMain(program: Program, { path, content }: SourceFile): Program {
  const {
    entry,
    files,
    spare,
    course = { files: [], replaced: [], names: [], wanted: [] },
  } = program;
  const beside = posix.join(posix.dirname(entry.path), path);
  // Messages often name a file without its folder, so that name must be the main's alone.
  const isTaken = [...files, ...spare].some((file) => stemOf(file.path) === stemOf(path));
  const main: SourceFile = {
    path: isTaken ? beside.replace(/(?=\.\w+$)/, "_driver") : beside,
    content,
    isProvided: true,
  };
  // The provided main is another program, which this one has no use for.
  const others = course.files.filter((file) => file.path !== course.main?.path);
  return { ...program, course: { ...course, files: others, main } };
}

/**
 * Joins the student's files and the course's into the ordinary program that is built and run. The
 * course's files in it are marked `isProvided`.
 */
export function assembled({ course, ...program }: Program): Program {
  if (!course) return program;
  const { language, entry, files, spare, data = [] } = program;
  const { main, names, wanted } = course;
  const given = course.files.filter(({ path }) => path !== main?.path);
  const sources = providedSources([...given, ...(main ? [main] : [])], language);
  const library = sources.filter((file) => file !== main);
  const others = given.filter((file) => !library.includes(file));
  const replaced = providedSources(course.replaced, language);
  const fit = (!language.fromSpec && FITS[language.id]) || fitAny;
  const fitted = fit({
    ...{ language, entry, files, spare },
    ...{ library, others, replaced, main, names, wanted },
  });
  // A source that is not built may be one for the program to read.
  const built = new Set(fitted.files.map(({ path }) => path));
  const givenData = [...given, ...course.replaced.filter((file) => !replaced.includes(file))];
  return {
    ...program,
    ...fitted,
    data: [...givenData.filter(({ path }) => !built.has(path)), ...data],
  };
}
