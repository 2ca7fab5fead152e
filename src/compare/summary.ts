import type { Golden } from "../model/golden.ts";
import type { RequirementSummary } from "../model/recording.ts";
import type { Spec, ViewChoice } from "../model/spec.ts";
import { groupBy } from "../support/collections.ts";
import { type Fact, sureRules } from "./answers/key/answer.ts";
import type { ReferenceLine } from "./answers/key/reference-lines.ts";
import { shapeOf } from "./presentation/forms.ts";
import { requirementsOf, runsOf } from "./requirements.ts";
import { linesOf } from "./segments.ts";

/** One example of each kind of line. */
const kindsOf = (texts: string[]): string[] =>
  Array.from(groupBy(texts, shapeOf).values(), ([first]) => first);

const hasWords = ({ answer, values }: Fact): boolean =>
  !answer.isDoubtful &&
  (answer.needsWords ||
    values.some(
      (own, index) => !answer.fields[index]?.isOptional && own.some(({ kind }) => kind === "word"),
    ));

/**
 * Sums up what the goldens require. It gives nothing if none of the spec's views depends on that.
 */
export function summarize(
  spec: Spec,
  goldens: ReadonlyMap<string, Golden>,
): RequirementSummary | undefined {
  const checks = spec.criteria.flatMap((criterion) => criterion.checks);
  const viewsOf = groupBy(checks, ({ scenario }) => scenario);
  const uses = (id: string, ...names: ViewChoice["name"][]) =>
    viewsOf.get(id)?.some(({ view }) => names.includes(view.name)) === true;
  const judged = [...goldens].filter(([id]) => uses(id, "answers", "text", "words", "numbers"));
  if (judged.length === 0) return undefined;

  const key = requirementsOf(spec, runsOf(spec, goldens)).key();
  const factsOf = (golden: Golden) => key.facts.get(golden) ?? [];
  const sourcesOf = (golden: Golden) => key.lines.get(golden) ?? [];
  const facts = judged.flatMap(([, golden]) => factsOf(golden));
  const covered = new Set(facts.map(({ source }) => source));
  const isRequired = (id: string, source: ReferenceLine) =>
    uses(id, "text", "words", "numbers") ||
    covered.has(source) ||
    (source.figure !== undefined && key.requiresFigures);
  const sources = judged.flatMap(([id, golden]) =>
    sourcesOf(golden).map((source) => ({ source, isRequired: isRequired(id, source) })),
  );
  const withRole = (role: string, required: boolean) =>
    sources
      .filter(({ source, isRequired }) => source.line.role === role && isRequired === required)
      .map(({ source }) => source);
  const textsOf = (lines: ReferenceLine[]) => kindsOf(lines.map(({ line }) => line.text));
  const required = withRole("answer", true);
  const given = new Set(facts.map(({ answer }) => answer));
  const sure = key.answers.filter((answer) => given.has(answer) && !answer.isDoubtful);
  const rules = sureRules(sure);
  const skipped = withRole("answer", false);

  return {
    answers: [
      ...sure.map(({ heading, rule }) => (heading ? `${heading} ${rule.line}` : rule.line)),
      ...textsOf(required.filter((source) => !source.figure && !covered.has(source))),
    ],
    figures: required.filter(({ figure }) => figure).length,
    presentation: kindsOf([
      ...judged.flatMap(([, { turns }]) =>
        linesOf(turns)
          .filter(({ role }) => role === "prompt" || role === "fixed")
          .map(({ text }) => text),
      ),
      ...textsOf([...withRole("doubtful", false), ...(spec.answers ? [] : skipped)]),
    ]),
    doubtful: textsOf(withRole("doubtful", true)),
    inferred: !spec.answers && judged.some(([id]) => uses(id, "answers")) ? rules : undefined,
    unanswered: judged
      .filter(
        ([id, golden]) =>
          !sourcesOf(golden).some(
            (source) => source.line.role === "answer" && isRequired(id, source),
          ),
      )
      .map(([id]) => id),
    undeclared: spec.answers ? textsOf(skipped) : [],
    unseenByNumbers: textsOf(
      judged
        .filter(([id]) => !uses(id, "answers", "text", "words", "exact", "tokens", "custom"))
        .flatMap(([, golden]) =>
          factsOf(golden)
            .filter(hasWords)
            .map(({ source }) => source),
        ),
    ),
    neverGiven: (spec.answers ?? [])
      .map(({ id }) => id)
      .filter(
        (id) =>
          ![...key.facts.values()].some((own) => own.some(({ answer }) => answer.rule.id === id)),
      ),
  };
}
