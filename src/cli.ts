#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { availableParallelism, constants } from "node:os";
import { join } from "node:path";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { Fault } from "./support/fault.ts";
import { inertLines } from "./support/inert.ts";
import { packageRoot } from "./support/paths.ts";

const FAULT_STATUS = 2;
const MAX_JOBS = 256;
const MAX_SEED = 2 ** 31 - 1;
const ASSIGNMENT = "a bundled id, or a folder that holds spec.yaml";

const wholeNumber =
  (least: number, most: number) =>
  (value: string): number => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most)
      return Number(value);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };

const program = new Command("gabarito")
  .description("Grades console programs turn by turn.")
  .version(JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8")).version)
  .enablePositionalOptions()
  .showHelpAfterError('(see "gabarito help")')
  .exitOverride();

const reporting = (name: string, description: string): Command =>
  program
    .command(name)
    .description(description)
    .addOption(
      new Option("--format <format>", "what to print").choices(["text", "json"]).default("text"),
    )
    .addOption(new Option("--lang <language>", "the language of messages").choices(["en"]));

const running = (name: string, description: string, jobs = availableParallelism()): Command =>
  reporting(name, description)
    .option("--jobs <n>", "how many programs run at a time", wholeNumber(1, MAX_JOBS), jobs)
    .option("--seed <n>", "seeds the referee's games", wholeNumber(0, MAX_SEED), 0)
    .option("--no-cache", "build and run everything again")
    .option("--no-sandbox", "run programs without the sandbox");

/** Commands are imported when they run, so that each pays only for its own libraries. */
const finish = async (status: Promise<number>): Promise<void> => {
  process.exitCode = await status;
};

running("check", "grade one submission and explain what went wrong")
  .argument("<assignment>", ASSIGNMENT)
  .argument("[submission]", "a source file, a folder or a ZIP", ".")
  .option("--scenario <id>", "replay one scenario, or a referee's game, in full")
  .option("--show-hidden", "also explain failures in hidden scenarios")
  .action(async (name, path, options) =>
    finish((await import("./commands/check.ts")).check(name, path, options)),
  );

// One job more than there are cores keeps them all busy while another job is being judged.
running("grade", "grade a class", availableParallelism() + 1)
  .argument("<assignment>", ASSIGNMENT)
  .argument("<class>", "a folder, a ZIP from Moodle or Canvas, or a class file")
  .option("--out <dir>", "where to write the results (default: gabarito-results)")
  .option(
    "--roster <file>",
    "Moodle's worksheet, Canvas's gradebook or a plain CSV",
    (file, files: string[] = []) => [...files, file],
  )
  .option("--marks <file>", "manual marks (default: marks.yaml among the results)")
  .option("--opens <time>", "when the assignment opened")
  .option("--due <time>", "the deadline, as in 2026-03-09T23:59")
  .option("--closes <time>", "later work earns nothing")
  .option("--timezone <zone>", "of times that name none, as in America/Sao_Paulo")
  .addOption(
    new Option("--date-order <order>", "of dates such as 03/04/2026").choices(["dmy", "mdy"]),
  )
  .option("--column <title>", "the column of Canvas's gradebook to fill in")
  .action(async (name, path, options) =>
    finish((await import("./commands/grade.ts")).grade(name, path, options)),
  );

running("record", "run the reference and write the goldens")
  .argument("<assignment>", ASSIGNMENT)
  .action(async (name, options) =>
    finish((await import("./commands/record.ts")).record(name, options)),
  );

running("verify", "check that a spec is sound")
  .argument("[assignment]", `${ASSIGNMENT} (default: every bundled one)`)
  .action(async (name, options) =>
    finish((await import("./commands/verify.ts")).verify(name, options)),
  );

program
  .command("play")
  .description("run the reference at the keyboard")
  .argument("<assignment>", ASSIGNMENT)
  .argument("[args...]", "the program's own arguments")
  .passThroughOptions()
  .action(async (name, args) =>
    finish(
      (await import("./commands/play.ts")).play(name, args[0] === "--" ? args.slice(1) : args),
    ),
  );

reporting("list", "list the bundled assignments").action(async (options) =>
  finish((await import("./commands/list.ts")).list(options)),
);

reporting("doctor", "say which languages and protections work here").action(async (options) =>
  finish((await import("./commands/doctor.ts")).doctor(options)),
);

function fail(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : FAULT_STATUS);
  const isExplained = error instanceof Fault || (error instanceof Error && "syscall" in error);
  const text = isExplained
    ? error.message
    : `A fault in gabarito itself:\n${error instanceof Error ? error.stack : error}`;
  process.stderr.write(`${inertLines(text).join("\n")}\n`);
  process.exit(FAULT_STATUS);
}

// Exiting by way of process.exit runs the handlers that end programs and remove their folders.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
process.stdout.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" || fail(error));
process.on("uncaughtException", fail);

await program.parseAsync().catch(fail);
