import { HARMLESS_FILE, readHarmlessEntries } from "../assignment/harmless-mutants.ts";
import { type NewScenario, scenarioYaml } from "../assignment/new-scenario.ts";
import type { Reference } from "../assignment/reference.ts";
import { NO_STORE } from "../execute/cache.ts";
import type { GradingContext } from "../grade/context.ts";
import { mutationScore } from "../hunt/mutation.ts";
import { scenarioFor } from "../hunt/proposal.ts";
import { say } from "../messages/index.ts";
import type { Survivor } from "../model/hunt.ts";
import type { Assignment } from "../model/spec.ts";
import { counterexampleSummary, mutationLine, prose, yamlLines } from "../report/hunt.ts";
import { indented } from "../report/terminal.ts";
import { groupBy } from "../support/collections.ts";
import type { Phrase } from "../support/language.ts";
import { terminalStyle } from "./context.ts";
import { budgetOf, counterexampleJson, type HuntOptions, withHuntContext } from "./hunting.ts";
import { progressBar } from "./progress.ts";
import { numberedIds } from "./save.ts";
import type { Verification } from "./verify.ts";

const words = say.hunting;
const LEAST_PERCENT = 95;
const GAMES_PER_SURVIVOR = 100;

interface Listed extends Survivor {
  scenario?: NewScenario;
}

/** A game outweighs an excuse, unless it was recombined and so may be one that the handout forbids. */
function weighed({ isPresentation, ...survivor }: Survivor): Survivor {
  if (survivor.harmless === undefined)
    return isPresentation ? { ...survivor, harmless: words.onlyPresentation() } : survivor;
  return survivor.game?.origin.kind === "recombined" ? { ...survivor, game: undefined } : survivor;
}
const isExcused = ({ harmless, game }: Survivor): boolean => harmless !== undefined && !game;

function survivorLines(survivors: Listed[], isSaving: boolean): string[] {
  const style = { ...terminalStyle(), width: terminalStyle().width - 4 };
  const shown = new Set<NewScenario>();
  const proven = survivors.flatMap((survivor) => {
    const { game, scenario } = survivor;
    if (!game) return [];
    const isNew = scenario && !shown.has(scenario);
    if (scenario) shown.add(scenario);
    const remedy = !scenario
      ? `${counterexampleSummary(game)} ${words.onlyByReferee()}`
      : isNew
        ? words.caughtBy()
        : words.caughtByEarlier(scenario);
    return [
      mutationLine(survivor, style),
      ...prose(remedy, style, 2),
      ...(isNew ? indented(yamlLines(scenarioYaml(scenario))) : []),
    ];
  });
  const byReason = groupBy(
    survivors.filter(({ game }) => !game),
    ({ harmless }) => harmless,
  );
  const others = [...byReason]
    .sort(([a], [b]) => Number(a !== undefined) - Number(b !== undefined))
    .flatMap(([reason, own]) => [
      ...prose(reason === undefined ? words.noDifference() : words.harmless({ reason }), style),
      ...indented(own.map((survivor) => mutationLine(survivor, style))),
    ]);
  const advice = [
    ...(survivors.some(({ game }) => game?.origin.kind === "recombined")
      ? [words.recombined()]
      : []),
    ...(shown.size > 0 && !isSaving ? [words.toSaveAll()] : []),
  ];
  return [...proven, ...prose(advice.join(" "), style), ...others];
}

/** The check of `verify --mutate`, and the scenarios that it offers. */
export async function verifyMutants(
  opened: { assignment: Assignment; reference: Reference },
  context: GradingContext,
  options: Omit<HuntOptions, "format">,
): Promise<{ verification: Verification; scenarios: NewScenario[] }> {
  const { spec } = opened.assignment;
  const harmlessEntries = readHarmlessEntries(spec, opened.reference.hash);
  const budget = budgetOf(
    options.time === undefined ? { games: options.games ?? GAMES_PER_SURVIVOR } : options,
  );
  // Mutants do not come again, and would push students' programs out of the cache.
  const score = await withHuntContext(
    opened,
    { ...context, store: NO_STORE },
    { ...options, showHidden: true },
    (hunt) =>
      mutationScore(hunt, opened.reference.program, {
        ...options,
        budget,
        harmlessEntries,
        progress: progressBar,
      }),
  );

  const nextId = numberedIds(spec, options.save ?? "mutant", 2);
  const scenarios = new Map<string, NewScenario>();
  const survivors = score.survivors.map(weighed).map((survivor): Listed => {
    const unnamed = survivor.game && scenarioFor(spec, survivor.game, "");
    const key = JSON.stringify(unnamed);
    if (unnamed && !scenarios.has(key)) scenarios.set(key, { ...unnamed, id: nextId() });
    return { ...survivor, scenario: scenarios.get(key) };
  });
  const { mutants, caught, doubted } = score;
  const harmless = survivors.filter(isExcused).length;
  const counted = mutants - harmless;
  const percent = counted === 0 ? 100 : Math.floor((1000 * caught) / counted) / 10;
  const proven = survivors.filter(({ game }) => game).length;
  const claim = () =>
    words.caught({ caught, counted, percent }) +
    (doubted > 0 ? words.doubted({ count: doubted }) : "") +
    (harmless > 0 ? words.besides({ count: harmless }) : "");
  const problems: Phrase[] = [
    ...(percent < LEAST_PERCENT
      ? [() => words.tooFew({ claim: claim(), least: LEAST_PERCENT, file: HARMLESS_FILE })]
      : []),
    ...(proven > 0
      ? [() => (percent < LEAST_PERCENT ? "" : `${claim()}. `) + words.proven({ count: proven })]
      : []),
  ];
  const idle = harmlessEntries
    .filter(({ covers }) => !survivors.some(covers))
    .map(({ place }) => place);
  return {
    scenarios: [...scenarios.values()],
    verification: {
      ...{ check: "mutants", claim, problems },
      warnings:
        idle.length > 0 ? [() => words.idleExcuses({ file: HARMLESS_FILE, places: idle })] : [],
      details: survivorLines(survivors, options.save !== undefined),
      figures: {
        ...{ mutants, caught, doubted, harmless, percent },
        survivors: survivors.map(({ game, ...survivor }) => ({
          ...survivor,
          game: game && counterexampleJson(game),
        })),
      },
    },
  };
}
