import { courseCodeOf } from "../../execute/course-code/course-code.ts";
import { definedNames } from "../../execute/course-code/defined-names.ts";
import { needsNoMain, wantedBy } from "../../execute/course-code/find.ts";
import { textOf } from "../../execute/languages/source-text.ts";
import { wholeOutput } from "../../model/run.ts";
import { looseName, wordsIn } from "../../support/names.ts";
import type { SourceFile } from "../../support/source-file.ts";
import type { Grader } from "../context.ts";

const GOLDENS_READ = 5;
const CHARACTERS_READ = 2000;

/** The words that a source meant for a part is likely to have. */
export interface Vocabulary {
  /** Words of its title and its output that no other part has. */
  words: string[];
  /** The functions that it calls. It is absent if the part runs a whole program. */
  called?: string[];
  /** Those of them that no other part calls. */
  calledOnlyHere: string[];
}

const looseWords = (text: string): string[] => [...new Set(wordsIn(text).map(looseName))];

function calledBy({ spec, languages }: Grader): string[] | undefined {
  const course = courseCodeOf(spec);
  const driven = course ? languages.filter((language) => needsNoMain(course, language)) : [];
  if (!course || driven.length === 0) return undefined;
  return [...new Set(driven.flatMap((language) => wantedBy(course, language)))];
}

/** Gives a vocabulary for each part, in the same order. */
export function vocabulariesOf(parts: Grader[]): Vocabulary[] {
  const words = parts.map(({ spec, testCases }) => {
    const outputs = testCases
      .slice(0, GOLDENS_READ)
      .map(({ golden }) => wholeOutput(golden).slice(0, CHARACTERS_READ));
    return looseWords([spec.title, ...outputs].join(" ")).filter(({ length }) => length > 2);
  });
  const called = parts.map(calledBy);
  const onlyAt = (lists: (string[] | undefined)[], index: number) => {
    const elsewhere = new Set(lists.flatMap((list = [], at) => (at === index ? [] : list)));
    return (lists[index] ?? []).filter((word) => !elsewhere.has(word));
  };
  return parts.map((_, index) => ({
    words: onlyAt(words, index),
    called: called[index],
    calledOnlyHere: onlyAt(called, index),
  }));
}

/** The words of a file, and the names that it defines, spelled as a vocabulary's are. */
export const namesInFile = (file: SourceFile) => ({
  words: new Set(looseWords(textOf(file))),
  defined: new Set(definedNames(file).map(looseName)),
});
