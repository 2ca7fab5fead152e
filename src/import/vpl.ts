import { DEFAULT_TOTAL } from "../assignment/spec.ts";
import { say } from "../messages/index.ts";
import { Fault } from "../support/fault.ts";
import { numberIn } from "../support/numbers.ts";
import { admit, type TestOrNote } from "./admit.ts";
import { about, type ImportNote, isNote, note, quoted } from "./notes.ts";
import { readText } from "./reading.ts";
import type { Goal, SourceFormat } from "./suite.ts";
import { parseCases, type Setting, type VplCase } from "./vpl-cases.ts";
import { expectationOf } from "./vpl-outputs.ts";
import { assignPoints, type Reduction } from "./vpl-points.ts";

const SUPPORTED_SETTINGS =
  /^(gradereduction|failmessage|programtorun|programarg(ument)?s|variation|timelimit)$/;

function amountOf({ key, value, place }: Setting): number {
  const amount = numberIn(value.replace(/%$/, ""));
  if (amount !== undefined) return amount;
  throw new Fault(say.importing.badValue({ place, key, value: JSON.stringify(quoted(value)) }));
}

function reductionOf(goal: Goal, setting: Setting | undefined, cases: number): Reduction {
  if (!setting) return { goal, points: DEFAULT_TOTAL / cases, isShare: true };
  const isShare = setting.value.endsWith("%");
  return {
    goal,
    points: isShare ? (amountOf(setting) * DEFAULT_TOTAL) / 100 : amountOf(setting),
    isShare,
  };
}

/** VPL uses no shell, so quotes only group words. */
const argumentsIn = (text = ""): string[] =>
  Array.from(
    text.matchAll(/"([^"]*)"?|'([^']*)'?|[^ ]+/g),
    ([word, double, single]) => double ?? single ?? word,
  );

function obstacleIn({ settings }: VplCase): ImportNote | undefined {
  const program = settings.get("programtorun")?.value;
  const variation = settings.get("variation")?.value;
  const key = settings.get("multilineend")?.key;
  if (program) return note("other-program", { program: quoted(program) });
  if (variation) return note("variation", { variation: quoted(variation) });
  return key ? note("unknown-syntax", { key }) : undefined;
}

function settingNotes([tag, { key, isMisplaced }]: [string, Setting]): ImportNote[] {
  if (tag === "expectedexitcode") return [note("exit-code-passes")];
  if (!SUPPORTED_SETTINGS.test(tag)) return [note("ignored-setting", { setting: quoted(key) })];
  return isMisplaced ? [note("misplaced-key", { key: quoted(key) })] : [];
}

function candidateOf(one: VplCase, goal: Goal): TestOrNote {
  const { name, input, settings } = one;
  const expectation = obstacleIn(one) ?? expectationOf(one.outputs);
  if (isNote(expectation)) return about(name, expectation);
  const timeLimit = settings.get("timelimit");
  return {
    ...expectation,
    ...{ name, input, goal },
    args: argumentsIn((settings.get("programarguments") ?? settings.get("programargs"))?.value),
    limits: timeLimit && { cpu: amountOf(timeLimit) },
    caveats: [...expectation.caveats, ...[...settings].flatMap(settingNotes)],
  };
}

export const vpl: SourceFormat = {
  find: (paths) => paths.filter((path) => /\.cases(\.txt)?$/i.test(path)),
  async read(tree, path) {
    const { text, caveats } = await readText(tree, path);
    const [opening, ...named] = parseCases(text, path);
    // Settings above the first case are defaults, unless they belong to a case without a name.
    const isCase = opening.input !== "" || opening.outputs.length > 0;
    const cases = [...(isCase ? [opening] : []), ...named].map((one, index) => ({
      ...one,
      name: one.name || String(index + 1),
      settings: new Map([...(isCase ? [] : opening.settings), ...one.settings]),
    }));
    const reductions: Reduction[] = [];
    const { tests, notes } = admit(
      cases.map((one) => {
        const goal = { name: one.name, hint: one.settings.get("failmessage")?.value };
        reductions.push(reductionOf(goal, one.settings.get("gradereduction"), cases.length));
        return candidateOf(one, goal);
      }),
    );
    if (tests.length === 0) return { tests, notes };
    const kept = new Set(tests.map(({ goal }) => goal));
    if (cases.some(({ settings }) => settings.has("gradereduction")))
      notes.push(...assignPoints(reductions.filter(({ goal }) => kept.has(goal))));
    if (tests.some(({ limits }) => !limits)) notes.push(note("no-time-limit"));
    return { tests, notes: [...notes, ...caveats] };
  },
};
