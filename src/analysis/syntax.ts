import type { SgNode } from "@ast-grep/napi";

export interface SourceText {
  path: string;
  lines: string[];
  root: SgNode;
  /** Every named node, in source order. */
  nodes: Syntax[];
}

export const COMMENTS = ["comment", "line_comment", "block_comment"];

/**
 * A named node of a syntax tree. The tree is copied into these objects because ast-grep finds a
 * node's parent by searching from the root, which is slow.
 */
export class Syntax {
  readonly native: SgNode;
  readonly file: SourceText;
  readonly parent: Syntax | undefined;
  readonly kind: string;
  /** The named children, apart from comments. */
  readonly children: Syntax[] = [];
  /** The node's index in `file.nodes`, and the index after its last descendant. */
  readonly order: number;
  end = 0;
  #text: string | undefined;
  #fields: Map<string, Syntax | undefined> | undefined;

  constructor(native: SgNode, file: SourceText, parent: Syntax | undefined) {
    this.native = native;
    this.file = file;
    this.parent = parent;
    this.kind = String(native.kind());
    this.order = file.nodes.length;
  }

  get text(): string {
    this.#text ??= this.native.text();
    return this.#text;
  }

  is(...kinds: string[]): boolean {
    return kinds.includes(this.kind);
  }

  /** Returns the first of these fields that exists. Grammars name the same field differently. */
  field(...names: string[]): Syntax | undefined {
    this.#fields ??= new Map();
    for (const name of names) {
      if (!this.#fields.has(name)) {
        const id = this.native.field(name)?.id();
        const child = id && this.children.find(({ native }) => native.id() === id);
        this.#fields.set(name, child || undefined);
      }
      const child = this.#fields.get(name);
      if (child) return child;
    }
    return undefined;
  }

  get operator(): string | undefined {
    return this.native.field("operator")?.text();
  }

  child(...kinds: string[]): Syntax | undefined {
    return this.children.find(({ kind }) => kinds.includes(kind));
  }

  /** The nearest ancestor of one of these kinds. */
  closest(...kinds: string[]): Syntax | undefined {
    let node = this.parent;
    while (node && !kinds.includes(node.kind)) node = node.parent;
    return node;
  }

  /** Returns the nodes of these kinds among this node and its descendants. */
  all(...kinds: string[]): Syntax[] {
    return this.file.nodes.slice(this.order, this.end).filter(({ kind }) => kinds.includes(kind));
  }

  holds(other: Syntax): boolean {
    return other.file === this.file && other.order >= this.order && other.order < this.end;
  }
}

/** Returns the compiled branch of a C `#if 0`, or undefined for any other node. */
export function liveBranchOf(native: SgNode): SgNode[] | undefined {
  if (native.kind() !== "preproc_if" || native.field("condition")?.text() !== "0") return undefined;
  const alternative = native.field("alternative");
  return alternative ? [alternative] : [];
}

/** Fills `file.nodes`, and tells whether the tree was within the limits. */
export function copyTree(file: SourceText, limits: { depth: number; nodes: number }): boolean {
  const copy = (native: SgNode, parent: Syntax | undefined, depth: number): boolean => {
    if (depth > limits.depth || file.nodes.length >= limits.nodes) return false;
    const node = new Syntax(native, file, parent);
    file.nodes.push(node);
    if (!COMMENTS.includes(node.kind)) parent?.children.push(node);
    const children = (node.is("preproc_if") && liveBranchOf(native)) || native.namedChildren();
    const fits = children.every((child) => copy(child, node, depth + 1));
    node.end = file.nodes.length;
    return fits;
  };
  return copy(file.root, undefined, 0);
}
