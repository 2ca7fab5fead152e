import { type Command, Help } from "commander";
import { say } from "../messages/index.ts";
import { type Lang, languageNamed } from "../support/language.ts";

const { usage } = say;

/** Help is built before the command line is parsed, so this reads `--lang` ahead of commander. */
export function chosenLanguage(args: string[], env: NodeJS.ProcessEnv): Lang {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const flags = own.map((arg, index) =>
    own[index - 1] === "--lang" ? arg : /^--lang=(.*)/.exec(arg)?.[1],
  );
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  // Windows and macOS keep the locale outside the environment.
  const ofSystem = () =>
    process.platform === "linux" ? "" : Intl.DateTimeFormat().resolvedOptions().locale;
  return languageNamed(flags.findLast(Boolean) ?? (locale || ofSystem())) ?? "en";
}

const placeholders: Partial<Record<string, () => string>> = usage.placeholders;
const placeholder = (name: string): string => placeholders[name]?.() ?? name;
const withPlaceholders = (term: string): string => term.replace(/(?<=[<[])\w+/g, placeholder);

/** Commander's own sentences, and ours for each. */
const SENTENCES: [RegExp, (...parts: string[]) => string][] = [
  [/^error: unknown command '(.*)'/, (name) => usage.unknownCommand({ name })],
  [/^error: unknown option '(.*)'/, (name) => usage.unknownOption({ name })],
  [
    /^error: missing required argument '(.*)'/,
    (name) => usage.missingArgument({ name: placeholder(name) }),
  ],
  [/^error: option '(.*)' argument missing/, (name) => usage.missingValue({ name })],
  [/^error: required option '(.*)' not specified/, (name) => usage.missingOption({ name })],
  [/^error: too many arguments.*/, () => usage.tooManyArguments()],
  [
    /^error: option '(.*)' argument '(.*)' is invalid\./,
    (name, value) => usage.invalidValue({ name, value }),
  ],
  [
    /^error: option '(.*)' cannot be used with option '(.*)'/,
    (name, other) => usage.conflict({ name, other }),
  ],
  [/Allowed choices are (.*)\./, (choices) => usage.allowed({ choices })],
  [/\(Did you mean (?:one of )?(.*)\?\)/, (word) => usage.didYouMean({ word })],
  [/\(choices: /, () => `(${usage.choices()}: `],
  [/(?<=\(|, )default: /, () => `${usage.default()}: `],
  [/^Usage:$/, () => usage.titles.usage()],
  [/^Arguments:$/, () => usage.titles.arguments()],
  [/^Options:$/, () => usage.titles.options()],
  [/^Commands:$/, () => usage.titles.commands()],
];

const translated = (text: string): string =>
  SENTENCES.reduce(
    (said, [pattern, ours]) => said.replace(pattern, (_, ...parts) => ours(...parts)),
    text,
  );

/** Makes a program, and the commands added to it later, speak the chosen language. */
export function localized(program: Command): Command {
  const plain = new Help();
  return program
    .helpOption("-h, --help", usage.help())
    .helpCommand("help [command]", usage.help())
    .showHelpAfterError(usage.seeHelp())
    .configureOutput({ outputError: (text, write) => write(translated(text)) })
    .configureHelp({
      styleTitle: translated,
      styleUsage: withPlaceholders,
      styleOptionTerm: withPlaceholders,
      styleSubcommandTerm: withPlaceholders,
      styleArgumentTerm: placeholder,
      optionDescription: (option) => translated(plain.optionDescription(option)),
      argumentDescription: (argument) => translated(plain.argumentDescription(argument)),
    });
}
