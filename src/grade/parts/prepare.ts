import { extensionsOf } from "../../execute/find-programs.ts";
import type { Part } from "../../model/spec.ts";
import type { Submission } from "../../model/submission.ts";
import { extensionOf, stemOf } from "../../support/paths.ts";
import { required } from "../../support/required.ts";
import type { Grader } from "../context.ts";
import { type CandidateRules, comparableText } from "./candidates.ts";
import type { PreparedPart } from "./exercise.ts";
import { namingsOf } from "./names.ts";
import { quickGradersOf } from "./quick-graders.ts";
import { vocabulariesOf } from "./vocabulary.ts";

/** A list reads this many source files for each of its parts, and at least `LEAST_FILES`. */
const FILES_PER_PART = 8;
const LEAST_FILES = 64;

export interface PreparedList {
  parts: (PreparedPart & { part: Part })[];
  rules: CandidateRules;
}

function prepare({ spec, parts: graders, languages, isInsidePack = false }: Grader): PreparedList {
  const parts = (spec.parts ?? []).map((part) => {
    const grader = required(graders?.get(part.id), `the grader of ${part.id}`);
    return { id: part.id, part, grader, quick: quickGradersOf(grader) };
  });
  const vocabularies = vocabulariesOf(parts.map(({ grader }) => grader));
  const known = extensionsOf(languages);
  const textsOf = (files: Submission["files"]) =>
    new Set(files.filter(({ path }) => known.includes(extensionOf(path))).map(comparableText));
  const names = parts.map(({ id, grader: { spec: own, assignment } }) => ({
    id,
    title: own.title,
    // A pack has no reference, so its name must not count, or a pack would place files differently.
    aliases: assignment.starter.map(({ path }) => stemOf(path)),
  }));
  return {
    parts: parts.map((one, index) => {
      const vocabulary = required(vocabularies[index], "a vocabulary");
      const others = vocabularies.flatMap(({ called = [] }, at) => (at === index ? [] : called));
      const functions = { own: vocabulary.called ?? [], others };
      return { ...one, vocabulary, grader: { ...one.grader, functions } };
    }),
    rules: {
      languages,
      provided: textsOf(parts.flatMap(({ part }) => part.spec.namedFiles.map(({ file }) => file))),
      starters: new Map(parts.map(({ id, grader }) => [id, textsOf(grader.assignment.starter)])),
      mayEditStarters: isInsidePack,
      namingsOf: (paths) => namingsOf(paths, names, spec.title),
      most: Math.max(FILES_PER_PART * parts.length, LEAST_FILES),
    },
  };
}

const prepared = new WeakMap<Grader, PreparedList>();

/** Works out, once for a whole class, what placing files needs to know of a list. */
export function preparedList(list: Grader): PreparedList {
  const known = prepared.get(list) ?? prepare(list);
  prepared.set(list, known);
  return known;
}
