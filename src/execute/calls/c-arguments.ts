import { childrenOf, type Literal, type LiteralOf } from "../../support/literals.ts";
import { required } from "../../support/required.ts";
import type { CFunction, Parameter } from "./c-functions.ts";
import { unfit, untranslated } from "./caller.ts";

const ARITHMETIC =
  /^(?:(?:int|char|short|long|float|double|unsigned|signed|bool|_Bool|(?:std::)?(?:s?size_t|u?int\d+_t)) ?)+$/;
const CONTAINER = /^(?:std::)?(?:vector|list|deque|array|(?:unordered_)?(?:set|map)|pair|tuple)\b/;
const STRING = /^(?:std::)?string(?:_view)?$/;
/** Names of a parameter that takes a length, the surer ones first. */
const LENGTH_NAMES = [
  /tam|len|size|qtd|qnt|quant|count|linhas|colunas|rows|cols/i,
  /^(?:[nm]\d?|n[a-z]|lin|col|tam.*|len.*|size.*)$/i,
];
/** A function such as `strcat` needs room after the text that it is given. */
const SPARE_CHARACTERS = 1024;

const depthOf = ({ pointers, bounds }: Parameter): number => pointers + bounds.length;
const isInteger = (one: Parameter): boolean =>
  depthOf(one) === 0 && ARITHMETIC.test(one.base) && !/float|double|char|[bB]ool/.test(one.base);
const isList = (literal: Literal): literal is LiteralOf<"list" | "set"> => "items" in literal;

/** Bytes outside ASCII are escaped, since the file may be in any encoding. */
export const cString = (text: string): string =>
  `"${Buffer.from(text)
    .toString("latin1")
    .replace(
      /[^ !#->@-[\]-~]/g,
      (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`,
    )}"`;

function numberCode({ digits, type }: LiteralOf<"number">): string {
  if (digits === "NaN") return '__builtin_nan("")';
  if (type === "whole" && Math.abs(Number(digits)) >= 2 ** 64) untranslated();
  return digits.replace("Infinity", "__builtin_inf()");
}

/** The literal as a number that can be read at run time, if it is one. */
function numberFor(literal: Literal, isWhole: boolean): string | number | undefined {
  if (literal.kind === "truth") return Number(literal.value);
  if (literal.kind === "text")
    return isWhole && Buffer.byteLength(literal.value) === 1
      ? literal.value.charCodeAt(0)
      : undefined;
  if (literal.kind !== "number") return undefined;
  const fits = !isWhole || (literal.type === "whole" && Math.abs(Number(literal.digits)) < 2 ** 63);
  return fits ? literal.digits : undefined;
}

/** The lengths of a list and of its rows. Rows of unequal length have none. */
function lengthsOf(literal: Literal): number[] {
  if (!isList(literal)) return [];
  const [first = [], ...rest] = literal.items.map(lengthsOf);
  return [literal.items.length, ...(rest.every((row) => `${row}` === `${first}`) ? first : [])];
}

/** The C++ type for a literal that a template takes. */
function deducedType(literal: Literal): string {
  const widest = (parts: Literal[]) =>
    parts.map(deducedType).reduce((a, b) => (b.includes("double") || a === "int" ? b : a), "int");
  if (isList(literal)) return `std::vector<${widest(literal.items)}>`;
  if (literal.kind === "text") return "std::string";
  if (literal.kind === "truth") return "bool";
  if (literal.kind !== "number") return untranslated();
  if (literal.type !== "whole") return "double";
  return Math.abs(Number(literal.digits)) < 2 ** 31 ? "int" : "long long";
}

/**
 * C passes an array's length apart from it. Finds the parameters that the call has no argument for,
 * and gives each the length that it must stand for.
 */
function lengthArguments({ parameters, declared }: CFunction, args: Literal[]) {
  const lacking = parameters.filter(({ isOptional }) => !isOptional).length - args.length;
  const values = new Map<Parameter, number>();
  if (args.length > parameters.length) unfit(declared);
  if (lacking <= 0) return { values, isGuess: false };
  const lengths = args.flatMap(lengthsOf);
  const integers = parameters.filter(isInteger);
  const hasArray = parameters.some((one) => !ARITHMETIC.test(one.base) || depthOf(one) > 0);
  if (lengths.length === 0 || integers.length < lacking || !hasArray) unfit(declared);
  const byName = LENGTH_NAMES.map((names) => integers.filter(({ name }) => names.test(name)));
  const chosen = [integers, ...byName].find(({ length }) => length === lacking) ?? untranslated();
  const areAlike = new Set(lengths).size === 1;
  if (lengths.length !== lacking && !areAlike) untranslated();
  for (const [index, one] of chosen.entries()) values.set(one, lengths[areAlike ? 0 : index] ?? 0);
  const followsArray = (one: Parameter) => {
    const before = parameters[parameters.indexOf(one) - 1];
    return before !== undefined && (depthOf(before) > 0 || values.has(before));
  };
  return { values, isGuess: chosen !== integers && !chosen.every(followsArray) };
}

/** A call as statements that declare its arguments, and the expression that uses them. */
export class CallCode {
  readonly statements: string[] = [];
  /** What the statements read at run time, in order. */
  readonly numbers: string[] = [];
  /** The arrays whose length is known only at run time. */
  readonly sized = new Set<string>();
  isGuess = false;

  constructor(
    readonly isCpp: boolean,
    readonly inner: (call: LiteralOf<"call">, code: CallCode) => string,
  ) {}

  declare(type: string, bounds: string, value: string): string {
    const name = `gabarito_${this.statements.length}`;
    this.statements.push(`${type} ${name}${bounds} = ${value};`);
    return name;
  }

  /** An expression that reads the next of these numbers at run time. */
  taking(numbers: (string | number)[], isWhole = true): string {
    for (const number of numbers) this.numbers.push(String(number));
    return isWhole ? "gabarito_take_whole()" : "gabarito_take_decimal()";
  }

  /** Declares an array of C that is filled at run time. `least` is an expression for its size. */
  filled(base: string, numbers: (string | number)[], isWhole: boolean, least: string): string {
    const name = `gabarito_${this.statements.length}`;
    const length = `${name}_length`;
    this.sized.add(name);
    this.statements.push(
      `long ${length} = ${this.taking([numbers.length])}; ${base} ${name}[${least.replaceAll("LENGTH", length)}];`,
      `for (long gabarito_at = 0; gabarito_at < sizeof ${name} / sizeof *${name}; gabarito_at++)`,
      `${name}[gabarito_at] = gabarito_at < ${length} ? ${this.taking(numbers, isWhole)} : 0;`,
    );
    return name;
  }

  initializer(literal: Literal, wantsChar: boolean): string {
    const inner = (part: Literal) => this.initializer(part, wantsChar);
    switch (literal.kind) {
      case "number":
        return numberCode(literal);
      case "truth":
        return this.isCpp ? String(literal.value) : String(Number(literal.value));
      case "null":
        return this.isCpp ? "nullptr" : "0";
      case "text":
        return wantsChar && Buffer.byteLength(literal.value) === 1
          ? `(char)${literal.value.charCodeAt(0)}`
          : cString(literal.value);
      case "call":
        return this.inner(literal, this);
      case "map":
        if (!this.isCpp) untranslated();
        return `{${literal.entries.map((entry) => `{${entry.map(inner).join(", ")}}`).join(", ")}}`;
      default:
        return `{${childrenOf(literal).map(inner).join(", ")}}`;
    }
  }

  /** Declares an array whose rows are arrays where the parameter has brackets, and else pointers. */
  array(literal: Literal, parameter: Parameter, owner: CFunction): string {
    const [first = "", ...rows] = parameter.bounds;
    const pointers = depthOf(parameter) - 1 - rows.length;
    const base = parameter.base || deducedType(childrenOf(literal)[0] ?? literal);
    const isFixed = (bound: string) =>
      bound !== "" && !owner.parameters.some(({ name }) => bound.split(/\W+/).includes(name));
    if (literal.kind === "text") {
      if (depthOf(parameter) > 1 || !/\bchar$/.test(base)) unfit(owner.declared);
      if (!this.isCpp)
        return this.filled(
          base,
          [...Buffer.from(literal.value)],
          true,
          `LENGTH + ${SPARE_CHARACTERS}`,
        );
      const size = Buffer.byteLength(literal.value) + SPARE_CHARACTERS;
      return this.declare(base, `[${size}]`, cString(literal.value));
    }
    if (!isList(literal) || base === "void") return unfit(owner.declared);
    const isWhole = !/float|double/.test(base);
    const numbers = literal.items.flatMap((item) => numberFor(item, isWhole) ?? []);
    const isPlain = depthOf(parameter) === 1 && ARITHMETIC.test(base) && !this.isCpp;
    if (isPlain && numbers.length === literal.items.length) {
      const least = isFixed(first) ? `(${first})` : "1";
      return this.filled(base, numbers, isWhole, `LENGTH > ${least} ? LENGTH : ${least}`);
    }
    const nested = (part: Literal, levels: number): string => {
      if (levels > 0 && isList(part))
        return `{${part.items.map((item) => nested(item, levels - 1)).join(", ")}}`;
      if (levels === 0 && pointers > 0 && part.kind !== "null")
        return this.array(part, { ...parameter, pointers, bounds: [] }, owner);
      const isFlat = levels === 0 && ARITHMETIC.test(base);
      const isScalar = part.kind === "text" ? part.value.length === 1 : !isList(part);
      if (isFlat ? !isScalar : levels > 0 && part.kind !== "text") unfit(owner.declared);
      return this.initializer(part, isFlat);
    };
    const [length = 0, ...inner] = lengthsOf(literal);
    const least = Math.max(length, 1);
    const bounds = [
      isFixed(first) ? `(${first}) > ${least} ? (${first}) : ${least}` : least,
      ...rows.map((bound, index) => (isFixed(bound) ? bound : (inner[index] ?? untranslated()))),
    ];
    const value = nested(literal, rows.length + 1);
    return this.declare(base + "*".repeat(pointers), `[${bounds.join("][")}]`, value);
  }

  argument(literal: Literal, parameter: Parameter, owner: CFunction): string {
    if (literal.kind === "call") {
      const value = this.inner(literal, this);
      return this.isCpp ? this.declare("auto", "", value) : value;
    }
    if (depthOf(parameter) > 0)
      return literal.kind === "null" ? "0" : this.array(literal, parameter, owner);
    const base = parameter.base || deducedType(literal);
    const isScalar =
      literal.kind === "text"
        ? Buffer.byteLength(literal.value) === 1 && !/float|double/.test(base)
        : literal.kind === "number" || literal.kind === "truth";
    const isComposite = isList(literal) || literal.kind === "map";
    const fits = ARITHMETIC.test(base)
      ? isScalar
      : STRING.test(base)
        ? literal.kind === "text"
        : !CONTAINER.test(base) || isComposite;
    if (!fits) unfit(owner.declared);
    // In C, a type that we do not know may hide a pointer, which braces would fill with garbage.
    if (isComposite && !this.isCpp) untranslated();
    const isWhole = !/float|double/.test(base);
    const number = ARITHMETIC.test(base) ? numberFor(literal, isWhole) : undefined;
    if (number !== undefined) return this.declare(base, "", this.taking([number], isWhole));
    const wantsChar = ARITHMETIC.test(base) || /\bchar\b(?!\s*\*)/.test(base);
    return this.declare(base, "", this.initializer(literal, wantsChar));
  }

  /** Returns the expression, and the code of each of the call's own arguments. */
  call(owner: CFunction, args: Literal[]): { expression: string; given: Given[] } {
    const { values, isGuess } = lengthArguments(owner, args);
    this.isGuess ||= isGuess;
    const given = owner.parameters
      .filter((one) => !values.has(one))
      .slice(0, args.length)
      .map((parameter, index) => {
        const literal = required(args[index], "an argument");
        const code = this.argument(literal, parameter, owner);
        return { literal, parameter, code, isSized: this.sized.has(code) };
      });
    const lengths = new Map(
      Array.from(values, ([one, length]) => [
        one,
        this.declare(one.base, "", this.taking([length])),
      ]),
    );
    const codes = owner.parameters.flatMap(
      (one) => lengths.get(one) ?? given.find(({ parameter }) => parameter === one)?.code ?? [],
    );
    return { expression: `${owner.name}(${codes.join(", ")})`, given };
  }
}

export interface Given {
  literal: Literal;
  parameter: Parameter;
  code: string;
  isSized: boolean;
}

/** Statements that report what an argument holds after the call, if the function can change it. */
export function reportLeft({ literal, parameter, code, isSized }: Given, index: number): string {
  const isComposite = isList(literal) || literal.kind === "map";
  if (!isComposite && literal.kind !== "text") return "";
  const written = (value: string, part: Literal, depth: number): string => {
    if (depth === 0 || !isList(part)) return `GABARITO_WRITE(${value});`;
    const at = `gabarito_at${depth}`;
    const [first] = part.items;
    const item = first || isSized ? written(`${value}[${at}]`, first ?? part, depth - 1) : "";
    const length = isSized ? `${code}_length` : part.items.length;
    return `gabarito_put("["); for (int ${at} = 0; ${at} < ${length}; ${at}++) { ${item} gabarito_put(","); } gabarito_put("]");`;
  };
  const isRagged = isList(literal) && lengthsOf(literal).length === 1 && literal.items.some(isList);
  if (isRagged && depthOf(parameter) > 0) return "";
  return `gabarito_put("\\nleft ${index} "); ${written(code, literal, depthOf(parameter))}`;
}
