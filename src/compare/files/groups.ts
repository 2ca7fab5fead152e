import { isProse, tidy } from "../../kit/text.ts";
import type { AnswerRule } from "../../model/answer-rule.ts";
import { filesIn, type PresentFile, textOfFile } from "../../model/files.ts";
import type { Golden } from "../../model/golden.ts";
import type { Run } from "../../model/run.ts";
import type { ViewChoice } from "../../model/spec.ts";
import { distinctViews, type TestCase } from "../../model/test-case.ts";
import { groupBy } from "../../support/collections.ts";
import { required } from "../../support/required.ts";
import { lineMatcher } from "../answers/key/patterns.ts";
import { classifyGoldens, type Declaring } from "../requirements.ts";
import { dataAtStart, isBinary } from "./content.ts";

/** The text files that play the same part in their scenarios, each posing as a program's output. */
export interface FileGroup {
  /** The file's name in each scenario. */
  names: Map<string, string>;
  cases: TestCase[];
  rules: Declaring;
}

const TYPED_LINES = 2000;

/** A file as the run of a program that prints it and ends. */
export const asRun = ({ raw, decoded }: PresentFile): Run => ({
  turns: [decoded === undefined ? { output: raw } : { output: decoded, raw }],
  ending: { kind: "exit", code: 0 },
  stderr: "",
});

/** A file that a checker does not judge must still be right, so it is compared as text. */
export const viewForFiles = (view: ViewChoice): ViewChoice =>
  view.name === "checker" ? { name: "text" } : view;

const textFilesIn = (golden: Golden): PresentFile[] =>
  filesIn(golden).filter(({ raw }) => !isBinary(raw));

const linesOfFiles = (files: PresentFile[]): string[] =>
  files.flatMap((file) => textOfFile(file).split("\n").map(tidy));

/** The lines of words that every run which writes a file puts in one. */
export function linesInEveryFile(goldens: Golden[]): string[] {
  const [first = [], ...others] = goldens
    .filter(({ written }) => written)
    .map((golden) => new Set(linesOfFiles(textFilesIn(golden))));
  return others.length === 0
    ? []
    : [...first].filter((text) => isProse(text) && others.every((own) => own.has(text)));
}

/** The declared answers that a file of some of these goldens gives. */
export const answersInFiles = (rules: AnswerRule[] = [], goldens: Golden[]): AnswerRule[] =>
  answersIn(rules, goldens.flatMap(textFilesIn));

function answersIn(rules: AnswerRule[], files: PresentFile[]): AnswerRule[] {
  if (rules.length === 0) return [];
  const lines = [...new Set(linesOfFiles(files))];
  return rules.filter(({ line }) => {
    const matches = lineMatcher([line]);
    return lines.some((text) => matches(text, false));
  });
}

/** Files go together by their name or, if the input chooses the name, by their order. */
function partsIn(testCase: TestCase) {
  const { args, stdin, golden } = testCase;
  const typed = stdin.slice(0, TYPED_LINES);
  let chosen = 0;
  return textFilesIn(golden).map((file) => {
    const stem = file.name.replace(/(?<=.)\.\w+$/, "");
    const isChosen = [...args, ...typed].some((text) => text.includes(file.name) || text === stem);
    const data = [...dataAtStart(testCase), ...typed];
    return { testCase, file, data, part: isChosen ? chosen++ : file.name };
  });
}

export function fileGroupsOf(cases: TestCase[], spec: Declaring): FileGroup[] {
  const parts = groupBy(cases.flatMap(partsIn), ({ part }) => part);
  return Array.from(parts.values(), (members) => {
    // A file that gives none of the declared answers has its own inferred, or nothing would judge it.
    const declared = answersIn(
      spec.answers ?? [],
      members.map(({ file }) => file),
    );
    const rules = {
      answers: declared.length > 0 ? declared : undefined,
      prompts: spec.prompts,
      pack: spec.pack && { ...spec.pack, answers: undefined },
    };
    const judges = (view: ViewChoice) =>
      view.name !== "answers" || !view.only || declared.some(({ id }) => view.only?.includes(id));
    const goldens = classifyGoldens(
      rules,
      members.map(({ testCase: { golden }, file, data }) => ({
        args: data,
        run: { ...asRun(file), unconditional: golden.unconditional },
      })),
    );
    return {
      rules,
      names: new Map(members.map(({ testCase, file }) => [testCase.id, file.name])),
      cases: members.map(
        ({ testCase: { id, hidden, limits, mask, draws, views }, data }, index) => ({
          ...{ id, hidden, limits, mask, draws },
          args: data,
          stdin: [],
          end: "any",
          golden: required(goldens[index], "a file's golden"),
          views: distinctViews(views.filter(judges).map(viewForFiles)),
        }),
      ),
    };
  });
}
