import { patternOf } from "../compare/answers/key/patterns.ts";
import { say } from "../messages/index.ts";
import { suggestion } from "../messages/suggestion.ts";
import { closureOf } from "../support/collections.ts";
import { criteriaProblems } from "./criteria-problems.ts";
import { BUILT_IN_VIEWS, kindOf, type SpecData, type ViewData } from "./schema.ts";
import type { Path, YamlProblem } from "./yaml-file.ts";

/** What a spec may refer to besides the things that spec.yaml itself declares. */
export interface KnownNames {
  languages: string[];
  customViews: string[];
  hasReferee: boolean;
}

const OPTIONS_OF: Record<string, RegExp> = {
  numbers: /^(tolerance|relativeTolerance|decimalComma)$/,
  tokens: /_/,
  exact: /^trim$/,
};

function* unknownNames(
  names: string[] | undefined,
  valid: string[],
  kind: keyof typeof say.spec.unknown,
  path: Path,
): Generator<YamlProblem> {
  for (const [index, name] of (names ?? []).entries())
    if (!valid.includes(name))
      yield {
        path: [...path, index],
        message: say.spec.unknown[kind]({ name, advice: suggestion(name, valid) }),
      };
}

function* viewProblems(
  view: ViewData | undefined,
  path: Path,
  known: KnownNames,
): Generator<YamlProblem> {
  if (!view) return;
  const { name, ...options } = view;
  yield* unknownNames([name], [...BUILT_IN_VIEWS, ...known.customViews], "view", path);
  for (const option of Object.keys(options))
    if (!OPTIONS_OF[name]?.test(option))
      yield { path: [...path, option], message: say.spec.noOption({ name, option }) };
}

function leadsBackTo(start: string, rubric: NonNullable<SpecData["rubric"]>): boolean {
  const requiredBy = (id: string) => rubric[id]?.requires ?? [];
  return closureOf(requiredBy(start), requiredBy).has(start);
}

function* answerProblems({
  answers,
  rubric = {},
  scenarios,
  pack,
}: SpecData): Generator<YamlProblem> {
  if (answers && Object.keys(answers).length === 0 && !pack)
    yield { path: ["answers"], message: say.spec.atLeastOne({ key: "answers" }) };
  for (const [id, { line }] of Object.entries(answers ?? {}))
    if (patternOf(line).length === 0)
      yield { path: ["answers", id, "line"], message: say.spec.emptyAnswer({ id }) };
  for (const [id, criterion] of Object.entries(rubric)) {
    if (!criterion.answers) continue;
    const path = ["rubric", id, "answers"];
    if (criterion.answers.length === 0 && !pack)
      yield { path, message: say.spec.atLeastOne({ key: "answers" }) };
    if (criterion.view && criterion.view.name !== "answers")
      yield { path, message: say.spec.answersNeedView() };
    if (!answers) yield { path, message: say.spec.undeclaredAnswers() };
    // A pack leaves out the answers that only hidden scenarios give.
    else if (!pack) yield* unknownNames(criterion.answers, Object.keys(answers), "answer", path);
  }
  for (const [id, { draws = [] }] of Object.entries(scenarios))
    for (const [index, { pick, of }] of draws.entries())
      if (pick > of)
        yield {
          path: ["scenarios", id, "draws", index],
          message: say.spec.pickTooLarge({ pick, of }),
        };
}

function* rubricProblems(
  { rubric, scenarios, pack }: SpecData,
  known: KnownNames,
): Generator<YamlProblem> {
  if (!rubric) return;
  const named = new Set([
    ...Object.values(scenarios).flatMap(({ criteria }) => criteria ?? []),
    ...(pack?.withheld ?? []),
  ]);
  for (const [id, criterion] of Object.entries(rubric)) {
    const path = ["rubric", id];
    yield* unknownNames(criterion.requires, Object.keys(rubric), "criterion", [
      ...path,
      "requires",
    ]);
    yield* viewProblems(criterion.view, [...path, "view"], known);
    if (leadsBackTo(id, rubric))
      yield { path: [...path, "requires"], message: say.spec.circular({ id }) };
    if (criterion.referee && !known.hasReferee && !pack?.withheld.includes(id))
      yield { path: [...path, "referee"], message: say.spec.noReferee() };
    if (
      kindOf(criterion) === "behaviour" &&
      !criterion.wording &&
      !criterion.referee &&
      !named.has(id)
    )
      yield {
        path,
        message: say.spec.noEvidence({ id }),
      };
    const viewName = criterion.view?.name;
    if (
      criterion.wording &&
      (!viewName || (viewName !== "words" && !known.customViews.includes(viewName)))
    )
      yield {
        path: [...path, "wording"],
        message: say.spec.wordingView(),
      };
  }
}

const KEYS_OF_KIND = {
  behaviour: ["view", "answers", "wording", "referee", "partial"],
  source: ["source", "memory", "warnings", "atLeast", "forbid"],
  manual: ["manual"],
};

/**
 * Checks that each criterion is of one kind. Behaviour is graded first, then source rules, then
 * manual marks, so a criterion cannot require one of a later kind.
 */
function* kindProblems({ rubric, scenarios, levels = {} }: SpecData): Generator<YamlProblem> {
  if (!rubric) return;
  const kinds = Object.keys(KEYS_OF_KIND);
  const byRuns = [...Object.values(scenarios), ...Object.values(levels)].flatMap(
    ({ criteria }) => criteria ?? [],
  );
  for (const [id, criterion] of Object.entries(rubric)) {
    const path = ["rubric", id];
    const kind = kindOf(criterion);
    for (const [key, value] of Object.entries(criterion))
      if (
        value &&
        Object.values(KEYS_OF_KIND).flat().includes(key) &&
        !KEYS_OF_KIND[kind].includes(key)
      )
        yield { path: [...path, key], message: say.spec.keyOfOtherKind({ key, kind }) };
    if (kind !== "behaviour" && byRuns.includes(id))
      yield {
        path,
        message:
          criterion.memory || criterion.warnings
            ? say.criteria.spec.namesInspection({ id })
            : say.spec.notJudgedByRuns({ id, kind }),
      };
    for (const required of criterion.requires ?? []) {
      const other = rubric[required];
      if (other && kinds.indexOf(kindOf(other)) > kinds.indexOf(kind))
        yield {
          path: [...path, "requires"],
          message: say.spec.laterPrerequisite({ id, required }),
        };
    }
  }
  const criteria = Object.values(rubric);
  if (!criteria.some((one) => kindOf(one) === "behaviour" && one.points > 0))
    yield { path: ["rubric"], message: say.spec.noBehaviourPoints() };
}

function* levelProblems({ levels = {}, rubric = {}, programs }: SpecData): Generator<YamlProblem> {
  const placed = Object.values(levels).flatMap(({ criteria }) => criteria);
  for (const [id, { criteria }] of Object.entries(levels)) {
    const path = ["levels", id, "criteria"];
    yield* unknownNames(criteria, Object.keys(rubric), "criterion", path);
    if (
      criteria.length === 0 ||
      criteria.some((name) => placed.indexOf(name) !== placed.lastIndexOf(name))
    )
      yield { path, message: say.spec.levelCriteria() };
  }
  if (placed.length > 0 && !Object.values(levels).some(({ worth }) => worth === 1))
    yield { path: ["levels"], message: say.spec.topLevel() };
  const criteria = Object.values(rubric).filter((one) => kindOf(one) === "behaviour");
  if (programs === "all" && !(criteria.length > 0 && criteria.every(({ referee }) => referee)))
    yield {
      path: ["programs"],
      message: say.spec.joining(),
    };
}

function* refereeProblems(data: SpecData, known: KnownNames): Generator<YamlProblem> {
  if (data.referee && !known.hasReferee) yield { path: ["referee"], message: say.spec.noReferee() };
  const ids = Object.keys(data.rubric ?? data.scenarios);
  yield* unknownNames(data.referee?.criteria, ids, "criterion", ["referee", "criteria"]);
}

/** Finds what the schema cannot: names that refer to nothing, and parts that contradict. */
export function* inconsistencies(data: SpecData, known: KnownNames): Generator<YamlProblem> {
  const languages = [...known.languages, ...Object.keys(data.customLanguages ?? {})];
  yield* unknownNames(data.languages, languages, "language", ["languages"]);
  if (data.languages?.length === 0)
    yield { path: ["languages"], message: say.spec.atLeastOne({ key: "languages" }) };
  yield* viewProblems(data.view, ["view"], known);
  yield* rubricProblems(data, known);
  yield* answerProblems(data);
  yield* kindProblems(data);
  yield* criteriaProblems(data);
  yield* levelProblems(data);
  yield* refereeProblems(data, known);

  const seen = new Set<string>();
  for (const [id, scenario] of Object.entries(data.scenarios)) {
    const path = ["scenarios", id];
    if (seen.has(id.toLowerCase()))
      yield {
        path,
        message: say.spec.sameFile({ id }),
      };
    seen.add(id.toLowerCase());
    yield* viewProblems(scenario.view, [...path, "view"], known);
    if (!data.rubric && scenario.criteria)
      yield {
        path: [...path, "criteria"],
        message: say.spec.noRubric(),
      };
    if (!data.rubric) continue;
    yield* unknownNames(scenario.criteria, Object.keys(data.rubric), "criterion", [
      ...path,
      "criteria",
    ]);
    if (!scenario.criteria?.length && !known.hasReferee && !data.pack)
      yield { path, message: say.spec.idle({ id }) };
  }
  if (seen.size === 0 && !data.pack?.withheld.length && !(known.hasReferee && data.rubric))
    yield { path: ["scenarios"], message: say.spec.atLeastOne({ key: "scenarios" }) };
}
