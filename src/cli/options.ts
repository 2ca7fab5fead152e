import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { MAX_JOBS, MAX_SEED } from "../api/settings.ts";
import { say } from "../messages/index.ts";
import { LANGUAGES, languageNamed } from "../support/language.ts";
import { numberIn } from "../support/numbers.ts";

const { flags } = say.usage;
const MAX_GAMES = 10_000_000;

const wholeNumber =
  (least: number, most: number) =>
  (value: string): number => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most)
      return Number(value);
    throw new InvalidArgumentError(say.usage.wholeNumber({ least, most }));
  };

export function amount(value: string): number {
  const number = numberIn(value);
  if (number !== undefined) return number;
  throw new InvalidArgumentError(say.usage.amount());
}

const commaSeparated = (value: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...value.split(/[\s,]+/).filter(Boolean),
];

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** People's names have spaces in them, so only commas part them. */
export const names = (value: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...value.split(","),
];

export const withLanguage = (command: Command): Command =>
  command.option("--lang <language>", flags.lang(), (name) => {
    if (languageNamed(name)) return name;
    throw new InvalidArgumentError(say.usage.allowed({ choices: LANGUAGES.join(", ") }));
  });

export const withFormat = (command: Command, more: readonly string[] = []): Command =>
  command.addOption(
    new Option("--format <format>", flags.format())
      .choices(["text", "json", ...more])
      .default("text"),
  );

export const withRunFlags = (command: Command, jobs = availableParallelism()): Command =>
  command
    .option("--jobs <n>", flags.jobs(), wholeNumber(1, MAX_JOBS), jobs)
    .option("--seed <n>", flags.seed(), wholeNumber(0, MAX_SEED), 0)
    .option("--no-cache", flags.noCache())
    .option("--no-sandbox", flags.noSandbox());

export const withBudget = (command: Command): Command =>
  command
    .option("--time <seconds>", flags.time(), amount)
    .option("--games <n>", flags.games(), wholeNumber(1, MAX_GAMES));

export const withSaving = (command: Command): Command =>
  command
    .option("--save <id>", flags.save())
    .option("--criteria <ids>", flags.criteria(), commaSeparated)
    .option("--hidden", flags.hidden());
