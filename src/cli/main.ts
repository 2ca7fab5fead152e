import { readFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { Command, CommanderError, Option } from "commander";
import { classJobs } from "../api/settings.ts";
import { say } from "../messages/index.ts";
import {
  CI_FORMATS,
  CLASS_CI_FORMATS,
  DATE_ORDERS,
  EXAMPLE_KINDS,
  IMPORT_SOURCES,
} from "../model/formats.ts";
import { Fault, isClosedPipe, isSystemError } from "../support/fault.ts";
import { inertLines } from "../support/inert.ts";
import { setLanguageSource } from "../support/language.ts";
import { packageRoot } from "../support/package-root.ts";
import { chosenLanguage, localized } from "./help.ts";
import {
  amount,
  names,
  repeated,
  withBudget,
  withFormat,
  withLanguage,
  withRunFlags,
  withSaving,
} from "./options.ts";

const FAULT_STATUS = 2;
const { commands, flags, operands } = say.usage;

const lang = chosenLanguage(process.argv.slice(2), process.env);
setLanguageSource(() => lang);

const { version } = JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8"));
const program = withLanguage(localized(new Command("gabarito")))
  .description(say.usage.about())
  .version(version, "-V, --version", flags.version())
  .enablePositionalOptions()
  .exitOverride();

type Name = keyof typeof commands;
const command = (name: Name): Command =>
  withLanguage(program.command(name).description(commands[name]()));
const running = (name: Name): Command => withRunFlags(withFormat(command(name)));

const finish = async (status: Promise<number>): Promise<void> => {
  process.exitCode = await status;
};

// Commands are imported when they run, so that each pays only for its own libraries.
withRunFlags(withFormat(command("check"), CI_FORMATS))
  .argument("<assignment>", operands.assignment())
  .argument("[submission]", operands.submission(), ".")
  .option("--scenario <id>", flags.scenario())
  .option("--show-hidden", flags.showHidden())
  .option("--min-grade <grade>", flags.minGrade(), amount)
  .option("--watch", flags.watch())
  .action(async (name, path, options) =>
    finish((await import("./check.ts")).check(name, path, options)),
  );

withRunFlags(withFormat(command("grade"), CLASS_CI_FORMATS), classJobs())
  .argument("<assignment>", operands.assignment())
  .argument("<class>", operands.class())
  .option("--out <dir>", flags.resultsOut())
  .option("--roster <file>", flags.roster(), repeated)
  .option("--marks <file>", flags.marks(), repeated)
  .option("--assistants <names>", flags.assistants(), names)
  .option("--similarity", flags.similarity())
  .option("--opens <time>", flags.opens())
  .option("--due <time>", flags.due())
  .option("--closes <time>", flags.closes())
  .option("--timezone <zone>", flags.timezone())
  .addOption(new Option("--date-order <order>", flags.dateOrder()).choices(DATE_ORDERS))
  .option("--column <title>", flags.column())
  .action(async (name, path, options) =>
    finish((await import("./grade.ts")).grade(name, path, { ...program.opts(), ...options })),
  );

running("init")
  .argument("[folder]", operands.folder(), ".")
  .addOption(
    new Option("--reference <language>", flags.reference()).choices(["python", "c", "typescript"]),
  )
  .addOption(new Option("--kind <kind>", flags.kind()).choices(EXAMPLE_KINDS).default("console"))
  .action(async (path, options) => finish((await import("./init.ts")).init(path, options)));

withFormat(command("import"))
  .argument("<tests>", operands.tests())
  .option("--out <dir>", flags.importOut())
  .addOption(new Option("--from <kind>", flags.from()).choices(IMPORT_SOURCES))
  .option("--title <title>", flags.title())
  .action(async (path, options) =>
    finish((await import("./import.ts")).importTests(path, options)),
  );

running("record")
  .argument("<assignment>", operands.assignment())
  .option("--check", flags.check())
  .action(async (name, options) => finish((await import("./record.ts")).record(name, options)));

withSaving(withBudget(running("verify").option("--mutate", flags.mutate())))
  .argument("[assignment]", operands.anyAssignment())
  .action(async (name, options) => finish((await import("./verify.ts")).verify(name, options)));

withSaving(withBudget(running("hunt")))
  .argument("<assignment>", operands.assignment())
  .argument("[submission]", operands.submission(), ".")
  .option("--class", flags.class())
  .option("--show-hidden", flags.useHidden())
  .action(async (name, path, options) =>
    finish((await import("./hunt.ts")).hunt(name, path, options)),
  );

withSaving(command("play"))
  .argument("<assignment>", operands.assignment())
  .argument("[args...]", operands.args())
  // Flags that are not ours are the program's.
  .allowUnknownOption()
  .action(async (name, args, options) =>
    finish((await import("./play.ts")).play(name, args, options)),
  );

withFormat(command("pack"))
  .argument("<assignment>", operands.assignment())
  .requiredOption("--out <path>", flags.packOut())
  .addOption(
    new Option("--for <audience>", flags.for())
      .choices(["students", "web", "gradescope"])
      .default("students"),
  )
  .option("--no-referee", flags.noReferee())
  .option("--no-checker", say.checker.noChecker())
  .option("--with-reference", flags.withReference())
  .action(async (name, options) => finish((await import("./pack.ts")).pack(name, options)));

withFormat(command("list")).action(async (options) =>
  finish((await import("./list.ts")).list(options)),
);

withFormat(command("doctor")).action(async (options) =>
  finish((await import("./doctor.ts")).doctor(options)),
);

function fail(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : FAULT_STATUS);
  const isExplained = error instanceof Fault || isSystemError(error);
  const text = isExplained
    ? error.message
    : `${say.usage.ownFault()}\n${error instanceof Error ? error.stack : error}`;
  process.stderr.write(`${inertLines(text).join("\n")}\n`);
  process.exit(FAULT_STATUS);
}

// Exiting by way of process.exit runs the handlers that end programs and remove their folders.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
for (const stream of [process.stdout, process.stderr])
  stream.on("error", (error) => isClosedPipe(error) || fail(error));
process.on("uncaughtException", fail);

program.parseAsync().catch(fail);
