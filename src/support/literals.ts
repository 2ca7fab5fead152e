/**
 * One notation for data from any language: `6`, `6.5`, `6.5f`, `"text"`, `'c'`, `true`, `null`,
 * `[1, 2]`, `{1, 2}`, `{"key": 1}`, `Point{"x": 1}`, `<int *>` for what cannot be shown, `...` for
 * what was cut short, and `f(1, 2)`. Python's spellings and tuples are read too.
 */
export type Literal =
  | { kind: "null" | "cut" }
  | { kind: "truth"; value: boolean }
  /** The digits are kept as text, since a whole number may have any size. */
  | { kind: "number"; digits: string; type: "whole" | "double" | "float" }
  | { kind: "text"; value: string; isChar?: true }
  | { kind: "list" | "set"; items: Literal[] }
  | { kind: "map"; entries: [Literal, Literal][]; type?: string }
  | { kind: "opaque"; type: string }
  | { kind: "call"; name: string; args: Literal[] };

export type LiteralOf<Kind extends Literal["kind"]> = Literal & { kind: Kind };

const DEEPEST = 250;
const NUMBER = /-?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?f?|-?Infinity|NaN/y;
const NAME = /[\p{L}_$][\p{L}\d_$]*/uy;
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };
const WORDS = new Map<string, Literal>([
  ...["true", "True"].map((word) => [word, { kind: "truth", value: true }] as const),
  ...["false", "False"].map((word) => [word, { kind: "truth", value: false }] as const),
  ...["null", "None", "NULL", "nullptr"].map((word) => [word, { kind: "null" }] as const),
]);

class NotALiteral extends Error {}

function numberOf(written: string): Literal {
  if (written.endsWith("f")) return { kind: "number", digits: written.slice(0, -1), type: "float" };
  return { kind: "number", digits: written, type: /^-?\d+$/.test(written) ? "whole" : "double" };
}

class Reader {
  at = 0;
  constructor(readonly text: string) {}

  fail(): never {
    throw new NotALiteral();
  }

  skipSpace(): void {
    while (this.text.charAt(this.at).trim() === "" && this.at < this.text.length) this.at++;
  }

  take(token: string): boolean {
    this.skipSpace();
    const isThere = this.text.startsWith(token, this.at);
    if (isThere) this.at += token.length;
    return isThere;
  }

  match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  quoted(quote: string): Literal {
    let value = "";
    for (let next = this.text[this.at++]; next !== quote; next = this.text[this.at++]) {
      if (next === undefined || next === "\n") this.fail();
      const escaped = next === "\\" && (this.match(/u[\da-fA-F]{4}|[nrtbf\\"']/y) ?? this.fail());
      if (!escaped) value += next;
      else if (escaped.length > 1) value += String.fromCharCode(Number(`0x${escaped.slice(1)}`));
      else value += ESCAPES[escaped] ?? escaped;
    }
    return { kind: "text", value, ...(quote === "'" && value.length === 1 && { isChar: true }) };
  }

  until<Item>(end: string, item: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.take(end)) {
      items.push(item());
      if (!this.take(",")) return this.take(end) ? items : this.fail();
    }
    return items;
  }

  braces(inner: () => Literal, type?: string): Literal {
    const pairs = this.until("}", () => [inner(), this.take(":") ? inner() : undefined] as const);
    if (pairs.every(([, value]) => value))
      return { kind: "map", entries: pairs as [Literal, Literal][], ...(type && { type }) };
    if (type || pairs.some(([, value]) => value)) this.fail();
    return { kind: "set", items: pairs.map(([item]) => item) };
  }

  literal(depth: number): Literal {
    if (depth > DEEPEST) this.fail();
    const inner = () => this.literal(depth + 1);
    if (this.take("...")) return { kind: "cut" };
    const number = this.match(NUMBER);
    if (number) return numberOf(number);
    if (this.take('"')) return this.quoted('"');
    if (this.take("'")) return this.quoted("'");
    if (this.take("[")) return { kind: "list", items: this.until("]", inner) };
    if (this.take("{")) return this.braces(inner);
    if (this.take("<"))
      return { kind: "opaque", type: (this.match(/[^<>\n]*>/y) ?? this.fail()).slice(0, -1) };
    if (this.take("(")) {
      const items = this.until(")", inner);
      const [only] = items;
      const hasComma = /,\s*$/.test(this.text.slice(Math.max(this.at - 9, 0), this.at - 1));
      return only && items.length === 1 && !hasComma ? only : { kind: "list", items };
    }
    const name = this.match(NAME) ?? this.fail();
    if (this.take("{")) return this.braces(inner, name);
    if (!this.take("(")) return WORDS.get(name) ?? this.fail();
    const args = this.until(")", inner);
    return name === "set" && args.length === 0
      ? { kind: "set", items: [] }
      : { kind: "call", name, args };
  }
}

/** Gives nothing unless the whole text is one literal. */
export function parseLiteral(text: string): Literal | undefined {
  const reader = new Reader(text);
  try {
    const literal = reader.literal(0);
    reader.skipSpace();
    return reader.at === text.length ? literal : undefined;
  } catch (error) {
    if (error instanceof NotALiteral) return undefined;
    throw error;
  }
}

export function childrenOf(literal: Literal): Literal[] {
  if (literal.kind === "map") return literal.entries.flat();
  return literal.kind === "call" ? literal.args : "items" in literal ? literal.items : [];
}

/** The first part of a literal, at any depth, that passes the test. It may be the whole. */
export function findNested(
  literal: Literal,
  test: (part: Literal) => boolean,
): Literal | undefined {
  if (test(literal)) return literal;
  for (const part of childrenOf(literal)) {
    const found = findNested(part, test);
    if (found) return found;
  }
  return undefined;
}

/** How a language spells the literals that are words. */
export interface Spelling {
  true: string;
  false: string;
  null: string;
}

const USUAL: Spelling = { true: "true", false: "false", null: "null" };

/** Writes a literal on one line. In the usual spelling, reading it back gives the same value. */
export function literalText(literal: Literal, spelling = USUAL): string {
  const text = (part: Literal) => literalText(part, spelling);
  const joined = (parts: Literal[]) => parts.map(text).join(", ");
  switch (literal.kind) {
    case "null":
      return spelling.null;
    case "cut":
      return "...";
    case "truth":
      return literal.value ? spelling.true : spelling.false;
    case "number":
      return literal.type === "float" && spelling === USUAL ? `${literal.digits}f` : literal.digits;
    case "text": {
      const quoted = JSON.stringify(literal.value);
      return literal.isChar ? `'${quoted.slice(1, -1).replace("'", "\\'")}'` : quoted;
    }
    case "list":
      return `[${joined(literal.items)}]`;
    case "set":
      return literal.items.length > 0 ? `{${joined(literal.items)}}` : "set()";
    case "map":
      return `${literal.type ?? ""}{${literal.entries.map((entry) => entry.map(text).join(": ")).join(", ")}}`;
    case "opaque":
      return `<${literal.type}>`;
    case "call":
      return `${literal.name}(${joined(literal.args)})`;
  }
}
