import { distance } from "fastest-levenshtein";
import type { SourceFile } from "../../support/source-file.ts";
import { codeOf, outline, packageOf } from "./java-source.ts";
import { captures, textOf } from "./source-text.ts";

/** How the packages of published libraries start. A student's are more like `model` or `banco`. */
const PUBLISHED =
  /^(?:(?:org|com|net|io|edu|javax|sun|jdk)\.|(?:javafx|jakarta|lombok|junit|acm|processing|okhttp3)\b)/;
/** A missing package that is close to one of these is a slip in naming the JDK's own. */
const IN_JDK = ["swing", "imageio", "sound", "crypto", "util", "io", "awt", "math", "time", "text"];

function misspellsJdk(name: string): boolean {
  const [first, second = ""] = name.toLowerCase().split(".");
  return first === "javax" && IN_JDK.some((one) => distance(second, one) <= one.length / 2.5);
}

/** Packages that start with the same two names, such as `com.example`, have the same author. */
const authorOf = (name: string): string => name.split(".", 2).join(".");

/**
 * The libraries' packages that the source imports and javac did not find. A misspelt package of the
 * JDK is not one of them, and neither is one of the student's that was not handed in.
 */
export function missingPackages(log: string, files: SourceFile[]): string[] {
  const imports = files.flatMap((file) =>
    captures(codeOf(file), /\bimport\s+(?:static\s+)?([^\s;]+)/g),
  );
  const ownAuthors = files.flatMap((file) => packageOf(file) ?? []).map(authorOf);
  return [
    ...new Set(captures(log, /:\d+: error: package (\S+) (?:does not exist|is not visible)/g)),
  ].filter(
    (name) =>
      PUBLISHED.test(name) &&
      !misspellsJdk(name) &&
      !ownAuthors.includes(authorOf(name)) &&
      imports.some((imported) => imported.startsWith(`${name}.`)),
  );
}

const NO_SCREEN = /java\.awt\.(?:HeadlessException|AWTError)|UnsatisfiedLinkError.*awt/;

/** The class with which a program opens a window, if it crashed for want of a screen. */
export const windowClassIn = (log: string, files: SourceFile[]): string | undefined =>
  NO_SCREEN.test(log)
    ? files.flatMap((file) => captures(codeOf(file), /\b(JOptionPane|J?Frame|JDialog)\b/g))[0]
    : undefined;

const REFUSED_DECIMAL =
  /InputMismatchException(?:\n\s*at java\.base.*)*Scanner\.next(?:Double|Float|BigDecimal)/;
const COMMA_LOCALE = /^(?:(?!\/\/).)*\b(Locale(?:\.\w+)?\(\s*"(?:pt|es|fr|de|it)\b[^()]{0,20}\))/gm;

/** The locale that a program chose, if its Scanner then wanted a decimal comma. */
export const commaLocaleIn = (log: string, files: SourceFile[]): string | undefined =>
  REFUSED_DECIMAL.test(log) &&
  files.some((file) => /\b(?:setDefault|useLocale)\(/.test(codeOf(file))) &&
  !files.some((file) => /useLocale\(\s*Locale\.[A-Z]/.test(codeOf(file)))
    ? files.flatMap((file) => captures(textOf(file), COMMA_LOCALE))[0]
    : undefined;

/** What JDK 17 to 24 say about a compact source file. */
const COMPACT_REFUSED =
  /error: (?:class, interface, enum, or record expected|(?:unnamed|implicitly declared) classes are a preview)/;

/** What older compilers say about a feature, and the first long-term release that has it. */
const NEWER_FEATURES: [release: number, error: RegExp][] = [
  [25, /\bIO\.(?:print|println|readln)\b.*\n.*\n\s*symbol: +variable IO\b/],
  [25, /symbol: +class IO\n\s*location: package java\.lang\b/],
  [25, /error: (?:'\.' expected|module imports are a preview).*\n\s*import\s+module\s/],
  [25, /error: (?:as of release 9, '_' is a keyword|unnamed variables are a preview)/],
  [25, /error: (?:call to \w+ must be first statement|flexible constructors \w+ a preview)/],
  [21, /error: (?:patterns in switch statements|null in switch cases) (?:are|is) a preview/],
  [21, /error: .* expected\n.*\b(?:case|instanceof)\s+[A-Z][\w.]*\s*\(\s*(?:\)|[\w<>.[\]]+\s+\w)/],
  [
    21,
    /symbol: +method (?:(?:get|add|remove)(?:First|Last)|reversed)\(.*\n\s*location: [^<\n]*\b(?:(?:Array|Linked)?List|Deque|LinkedHashSet|TreeSet)\b/,
  ],
  [21, /symbol: +method clamp\(.*\n\s*location: class Math\b/],
  [21, /symbol: +method repeat\(.*,.*\n\s*location: .*\bStringBuilder\b/],
];

/** The JDK that a program needs, such as "JDK 25", if javac's errors show that this one is too old. */
export function newerJdkNeeded(log: string, files: SourceFile[]): string | undefined {
  const isCompact = COMPACT_REFUSED.test(log) && files.some((file) => outline(file).isCompact);
  const release = isCompact ? 25 : NEWER_FEATURES.find(([, error]) => error.test(log))?.[0];
  return release === undefined ? undefined : `JDK ${release}`;
}
