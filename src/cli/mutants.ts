import type { ListedSurvivor } from "../api/verification.ts";
import { type NewScenario, scenarioYaml } from "../assignment/new-scenario.ts";
import { say } from "../messages/index.ts";
import { counterexampleSummary, mutationLine, prose, yamlLines } from "../report/hunt.ts";
import { indented } from "../report/terminal.ts";
import { groupBy } from "../support/collections.ts";
import { terminalStyle } from "./terminal.ts";

const words = say.hunting;

/**
 * The mutants that no scenario caught, each with a scenario that would or the reason why none does.
 */
export function survivorLines(survivors: ListedSurvivor[], isSaving: boolean): string[] {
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
    ({ harmless }) => harmless?.(),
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
