import pLimit from "p-limit";
import { type NewScenario, scenarioYaml } from "../assignment/new-scenario.ts";
import { classSettings } from "../course/class-file.ts";
import type { Program } from "../execute/languages/language.ts";
import { graderFor } from "../grade/submission.ts";
import { type HuntContext, withTarget } from "../hunt/context.ts";
import { type Exposure, fewestGames } from "../hunt/cover.ts";
import { scenarioFor } from "../hunt/proposal.ts";
import { search } from "../hunt/search.ts";
import { type ClassEntry, openClass } from "../intake/read-class.ts";
import { say } from "../messages/index.ts";
import type { Counterexample } from "../model/hunt.ts";
import { counterexampleSummary, prose, yamlLines } from "../report/hunt.ts";
import { errorOf } from "../report/phrases.ts";
import { symbolOf } from "../report/terminal.ts";
import { Fault } from "../support/fault.ts";
import {
  holdsStrangers,
  intakeRules,
  type openAssignment,
  print,
  printJson,
  terminalStyle,
  warn,
  withGradingContext,
} from "./context.ts";
import { budgetOf, counterexampleJson, type HuntOptions, withHuntContext } from "./hunting.ts";
import { progressBar } from "./progress.ts";
import { completed, numberedIds, saveScenarios } from "./save.ts";

const words = say.hunting;

interface Suspect extends Pick<ClassEntry, "id" | "name"> {
  programs: Program[];
}

interface ClassHunt {
  fullMarks: number;
  finds: Map<Suspect, Counterexample>;
  exposures: Exposure<Suspect>[];
  errors: string[];
}

async function huntAll(
  hunt: HuntContext,
  entries: ClassEntry[],
  options: HuntOptions,
): Promise<ClassHunt> {
  const grader = graderFor(hunt.assignment, hunt.context);
  const [limit, progress] = [pLimit(options.jobs), progressBar(entries.length)];
  const running = { concurrency: 1, seed: options.seed };
  const errors = new Set<string>();
  async function huntOne({ id, name, read }: ClassEntry) {
    const { result, programs } = await grader.grade(id, read, running);
    if (result.error !== undefined) errors.add(errorOf(result) ?? "");
    if (
      !result.criteria.every(({ kind, earned, points }) => kind !== "behaviour" || earned >= points)
    )
      return [];
    const hunted = await withTarget(hunt, programs, running, (target) =>
      search(hunt, target, budgetOf(options)),
    );
    return [{ suspect: { id, name, programs }, ...hunted }];
  }
  const hunts = await Promise.all(
    entries.map((entry) => limit(() => huntOne(entry).finally(progress.advance))),
  ).finally(progress.clear);
  const finds = new Map(
    hunts.flat().flatMap(({ suspect, found }) => (found ? [[suspect, found] as const] : [])),
  );
  // A game that is not yet shrunk to one program's bug may show another's too.
  const candidates = hunts
    .flat()
    .flatMap(({ found, original }) => [found, original].flatMap((one) => one ?? []));
  const exposures = await fewestGames([...finds.keys()], candidates, ({ programs }, games) =>
    limit(async () => {
      const verdicts = await withTarget(hunt, programs, running, (target) =>
        hunt.judge(target, games, true),
      );
      return games.filter((game) => verdicts?.get(game));
    }),
  );
  return { fullMarks: hunts.flat().length, finds, exposures, errors: [...errors] };
}

function printText(
  { fullMarks, finds }: ClassHunt,
  total: number,
  proposals: { scenario: NewScenario; exposes: Suspect[] }[],
  isSaving: boolean,
): void {
  const style = terminalStyle();
  const unexposed = [...finds.keys()].filter(
    (suspect) => !proposals.some(({ exposes }) => exposes.includes(suspect)),
  );
  const namesOf = (suspects: Suspect[]) => suspects.map(({ name }) => name);
  const lines = [
    ...prose(words.classSummary({ total, fullMarks, failing: finds.size }), style),
    ...[...finds].flatMap(([{ name }, found]) =>
      prose(`${name}: ${counterexampleSummary(found)}`, style, 4).map((line, index) =>
        index === 0 ? `  ${symbolOf("fail", style)} ${line.trimStart()}` : line,
      ),
    ),
    ...proposals.flatMap(({ scenario, exposes }) => [
      "",
      ...prose(words.exposes({ names: namesOf(exposes) }), style),
      ...yamlLines(scenarioYaml(scenario)),
    ]),
    ...(unexposed.length > 0
      ? ["", ...prose(words.noScenarioFor({ names: namesOf(unexposed) }), style)]
      : []),
    ...([...finds.values()].some(({ origin }) => origin.kind === "recombined")
      ? ["", ...prose(words.recombined(), style)]
      : []),
    ...(proposals.length > 0 && !isSaving ? ["", ...prose(words.toSaveAll(), style)] : []),
  ];
  print(lines.join("\n"));
}

/** Hunts every program that has full marks for behaviour. No result is written, and no grade changes. */
export async function huntClass(
  opened: Awaited<ReturnType<typeof openAssignment>>,
  path: string,
  options: HuntOptions,
): Promise<number> {
  const { spec } = opened.assignment;
  const { submissions, classFile, rosters, marks, out } = classSettings(path, {});
  const { entries, close } = await openClass(
    submissions,
    intakeRules(spec, [classFile, marks, out, ...rosters]),
  );
  if (entries.length === 0) throw new Fault(say.grade.emptyClass({ path: submissions }));
  const strangers = holdsStrangers(submissions);
  const hunted = await withGradingContext(
    spec,
    { ...options, strangers, secrets: [submissions] },
    (context) =>
      withHuntContext(opened, context, { ...options, showHidden: true }, (hunt) =>
        huntAll(hunt, entries, options),
      ),
  ).finally(close);

  const { fullMarks, finds, exposures, errors } = hunted;
  const nextId = numberedIds(spec, options.save ?? "hunt", exposures.length);
  const proposals = exposures.flatMap(({ found, exposes }) => {
    const scenario = scenarioFor(spec, found, nextId());
    return scenario ? [{ scenario, exposes }] : [];
  });
  if (options.format === "json")
    printJson({
      found: finds.size > 0,
      fullMarks,
      submissions: Array.from(finds, ([{ id, name }, found]) => ({
        id,
        name,
        ...counterexampleJson(found),
      })),
      scenarios: proposals.map(({ scenario, exposes }) => ({
        ...scenario,
        exposes: exposes.map(({ id }) => id),
      })),
    });
  else printText(hunted, entries.length, proposals, options.save !== undefined);
  if (options.save !== undefined && proposals.length > 0)
    await saveScenarios(
      spec,
      proposals.map(({ scenario }) => completed(spec, scenario, options)),
      options,
    );
  for (const error of errors) warn(say.grade.failure({ error }));
  return errors.length > 0 ? 2 : Number(finds.size > 0);
}
