import type { HuntSettings } from "../api/hunt.ts";
import type { ClassHunt, Suspect } from "../api/hunt-class.ts";
import { huntClass } from "../api/hunt-class.ts";
import type { OpenAssignment } from "../api/open-assignment.ts";
import { saveScenarios } from "../api/save-scenarios.ts";
import { scenarioYaml } from "../assignment/new-scenario.ts";
import { say } from "../messages/index.ts";
import { counterexampleJson, counterexampleSummary, prose, yamlLines } from "../report/hunt.ts";
import { bulleted, indented, symbolOf } from "../report/terminal.ts";
import type { Format } from "./terminal.ts";
import { print, printJson, terminalStyle, warn } from "./terminal.ts";

const words = say.hunting;

function printText({ total, fullMarks, finds, proposals }: ClassHunt, isSaving: boolean): void {
  const style = terminalStyle();
  const unexposed = finds
    .map(({ suspect }) => suspect)
    .filter((suspect) => !proposals.some(({ exposes }) => exposes.includes(suspect)));
  const namesOf = (suspects: Suspect[]) => suspects.map(({ name }) => name);
  const lines = [
    ...prose(words.classSummary({ total, fullMarks, failing: finds.length }), style),
    ...finds.flatMap(({ suspect: { name }, found }) =>
      indented(
        bulleted(
          symbolOf("fail", style),
          `${name}: ${counterexampleSummary(found)}`,
          style.width - 2,
        ),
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
    ...(finds.some(({ found }) => found.origin.kind === "recombined")
      ? ["", ...prose(words.recombined(), style)]
      : []),
    ...(proposals.length > 0 && !isSaving ? ["", ...prose(words.toSaveAll(), style)] : []),
  ];
  print(lines.join("\n"));
}

const classHuntJson = ({ fullMarks, finds, proposals }: ClassHunt) => ({
  found: finds.length > 0,
  fullMarks,
  submissions: finds.map(({ suspect: { id, name }, found }) => ({
    id,
    name,
    ...counterexampleJson(found),
  })),
  scenarios: proposals.map(({ scenario, exposes }) => ({
    ...scenario,
    exposes: exposes.map(({ id }) => id),
  })),
});

export async function printClassHunt(
  opened: OpenAssignment,
  path: string,
  settings: HuntSettings & { format: Format },
): Promise<number> {
  const hunted = await huntClass(opened, path, settings);
  const isSaving = settings.save !== undefined;
  if (settings.format === "json") printJson(classHuntJson(hunted));
  else printText(hunted, isSaving);
  const scenarios = hunted.proposals.map(({ scenario }) => scenario);
  if (isSaving && scenarios.length > 0)
    await saveScenarios(opened.assignment.spec, scenarios, settings);
  for (const error of hunted.errors) warn(say.grade.failure({ error }));
  return hunted.errors.length > 0 ? 2 : Number(hunted.finds.length > 0);
}
