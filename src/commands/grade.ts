import { once } from "node:events";
import { accessSync, constants, existsSync, mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { type ClassResults, gradeClass } from "../grade/class.ts";
import { graderFor } from "../grade/submission.ts";
import { openClass } from "../intake/class.ts";
import type { Spec } from "../model/spec.ts";
import { forStudent } from "../report/audience.ts";
import { type ClassRow, classRow, classSummary, classTable, gradesCsv } from "../report/class.ts";
import { resultsJson } from "../report/results.ts";
import { submissionReport } from "../report/submission.ts";
import { inert, PLAIN_STYLE } from "../report/terminal.ts";
import { Fault, messageOf } from "../support/fault.ts";
import { writeAtomically } from "../support/files.ts";
import { displayPath, isWithin, packageRoot } from "../support/paths.ts";
import {
  checkCommand,
  type Format,
  intakeRules,
  openAssignment,
  print,
  type RunOptions,
  terminalStyle,
  warn,
  withWorkshop,
} from "./context.ts";
import { progressBar } from "./progress.ts";

export interface GradeOptions extends RunOptions {
  format: Format;
  out: string;
}

/** Checked before any work, so that none is lost to a folder that cannot be written. */
function prepareFolder(out: string): string {
  try {
    mkdirSync(out, { recursive: true });
    accessSync(out, constants.W_OK);
    return realpathSync(out);
  } catch (error) {
    throw new Fault(`Results cannot be written to ${out}: ${messageOf(error)}`);
  }
}

/** Distinct also where file names ignore case. */
function feedbackNames(): (id: string) => string {
  const taken = new Set<string>();
  return (id) => {
    const base = [...id.replace(/[\x00-\x1f/\\:*?"<>|]|^\./g, "_")].slice(0, 60).join("");
    let name = base;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${base} (${copy})`;
    taken.add(name.toLowerCase());
    return `${name}.txt`;
  };
}

function writeOutputs(spec: Spec, results: ClassResults, out: string, seed: number): ClassRow[] {
  const nameFor = feedbackNames();
  const context = {
    title: spec.title,
    style: PLAIN_STYLE,
    checkCommand: checkCommand(spec, seed),
  };
  const rows = Array.from(results, (result) => {
    writeAtomically(
      join(out, "feedback", nameFor(result.id)),
      submissionReport(forStudent(result), context),
    );
    return classRow(result);
  });
  writeAtomically(
    join(out, "grades.csv"),
    gradesCsv(
      spec.criteria.map(({ id }) => id),
      rows,
    ),
  );
  writeAtomically(join(out, "results.json"), resultsJson(spec.id, results));
  return rows;
}

export async function grade(
  name: string,
  classPath: string,
  options: GradeOptions,
): Promise<number> {
  const { assignment } = await openAssignment(name);
  const { spec } = assignment;
  const earlierOutput = existsSync(options.out) ? [realpathSync(options.out)] : [];
  const source = await openClass(classPath, intakeRules(spec, earlierOutput));
  const { entries } = source;
  if (entries.length === 0) throw new Fault(`${classPath} holds no submissions.`);
  if (earlierOutput[0] === realpathSync(classPath))
    throw new Fault(
      "The results need a folder of their own, apart from the class. Name one with --out.",
    );

  const strangers = !isWithin(realpathSync(classPath), join(packageRoot, "fixtures"));
  const { results, out } = await withWorkshop(
    spec,
    { ...options, strangers, secrets: [classPath, options.out] },
    async (workshop) => {
      const folder = prepareFolder(options.out);
      const progress = progressBar(entries.length);
      const graded = await gradeClass(
        graderFor(assignment, workshop),
        entries,
        options,
        progress.advance,
      );
      progress.clear();
      return { results: graded, out: folder };
    },
  ).finally(source.close);

  const rows = writeOutputs(spec, results, out, options.seed);
  if (options.format === "json") {
    for (const part of resultsJson(spec.id, results))
      if (!process.stdout.write(part)) await once(process.stdout, "drain");
  } else {
    print(`${classTable(rows, terminalStyle())}\n\n${classSummary(rows)}`);
    print(
      `In ${inert(displayPath(out))}: grades.csv, results.json, and a report for each student in feedback/.`,
    );
  }
  results.close();
  const errors = new Set(rows.flatMap(({ error }) => error ?? []));
  for (const error of errors) warn(`Not graded: ${error}`);
  return errors.size > 0 ? 2 : 0;
}
