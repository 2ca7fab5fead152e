import { posix } from "node:path";
import type { Untried } from "../model/result.ts";
import { decodeFile, isUtf16 } from "../support/decode.ts";
import { mentionTest } from "../support/mentioned-files.ts";
import { extensionOf } from "../support/paths.ts";
import type { SourceFile } from "../support/source-file.ts";
import { collectFile } from "./collect.ts";
import type { Collector } from "./collector.ts";
import { isNotebook, kindOf, withoutExtension } from "./file-kinds.ts";
import { guessExtension, looksLikeCode } from "./guess-language.ts";

/** The first bytes of an executable for Linux, Windows or macOS, or of a shell script. */
const EXECUTABLE = /^(.ELF|MZ.{0,60}\0|\xcf\xfa\xed\xfe|\xca\xfe\xba\xbe|#!.*\b(ba|z)?sh\b)/s;
/** What Notepad and browsers add to a name such as `main.c`, and what editors add to a backup's. */
const ADDED_SUFFIX = /(\.txt| \(\d+\))$/i;
const BACKUP_SUFFIX = /(\.bak|\.old|\.orig|\.save|~)$/i;
/** These speak of code and have links, and are seldom the work. */
const ABOUT_THE_PROJECT =
  /^(read_?me|leia-?me|licen[cs]e|copying|(gnu)?makefile|dockerfile|cmake\w+|requirements)\b/i;
const LINK = /https?:\/\/|\bwww\.|\bgithub\.com\//;
/** A course's own README has badges and more text. */
const ONLY_A_LINK = /^[^[]{0,100}https?:\/\/\S{1,300}[^[]{0,100}$/;
const LONGEST_TEXT_OF_A_LINK = 1000;
/** Code in any language has these, and prose seldom does. */
const CALL_OR_ASSIGNMENT = /\w(\(| ?:?= ?\S)/;
const FENCE = /^```.*$/gm;

/** Adds a source that was found under another name. If it is too large, `from` stays untried. */
function addSource(collector: Collector, file: SourceFile, from: string, isGuess: boolean): void {
  if (collector.spend("sourceMegabytes", file.content.length))
    collector.add({ ...file, isRecovered: true, ...(isGuess && { guessedFrom: from }) });
  else collector.untried.push({ path: from, why: "unknown" });
}

/** Adds the text as a program if it reads like one, and else says why it may still be the work. */
function examineText(collector: Collector, path: string, text: string): Untried["why"] | undefined {
  const extension = guessExtension(text);
  if (extension && collector.rules.extensions.includes(extension)) {
    const content = Buffer.from(text.replace(FENCE, ""));
    const stem = path.replace(/\.(txt|html?)$/i, "");
    addSource(collector, { path: stem + extension, content }, path, true);
    return undefined;
  }
  if (looksLikeCode(text)) return "language";
  if (CALL_OR_ASSIGNMENT.test(text)) collector.byproducts.add(path);
  return text.trim().length <= LONGEST_TEXT_OF_A_LINK && LINK.test(text) ? "link" : undefined;
}

async function examinePage(collector: Collector, path: string, html: string) {
  const { textOfPage } = await import("./html-text.ts");
  const { text, preformatted, links } = textOfPage(html);
  const why = examineText(collector, path, looksLikeCode(preformatted) ? preformatted : text);
  if (looksLikeCode(text)) return why;
  if (text.trim() || /<(img|script)\b/i.test(html)) collector.byproducts.add(path);
  return links.some((link) => LINK.test(link)) ? "link" : why;
}

async function examineNotebook(collector: Collector, path: string, json: string) {
  const { codeOfNotebook } = await import("./notebook.ts");
  const notebook = codeOfNotebook(json);
  if (!notebook) return "unknown";
  const { program, extension, written, overwritten, hasForeignCell } = notebook;
  for (const [name, text] of [...written, ...overwritten]) {
    const content = Buffer.from(text);
    const file = { path: posix.join(posix.dirname(path), name), size: content.length };
    const wrapping = { depth: 1, isRecovered: true } as const;
    await collectFile({ ...file, read: async () => content }, collector, wrapping);
  }
  if (program && !collector.rules.extensions.includes(extension)) return "language";
  // Cells may be drafts, or be meant to run in another order, so the program is only a guess.
  const joined = { path: withoutExtension(path) + extension, content: Buffer.from(program) };
  if (program) addSource(collector, joined, path, true);
  else if (written.size === 0) collector.byproducts.add(path);
  return hasForeignCell ? "language" : undefined;
}

/** Takes any source out of a file, and says why the file may hold work that this did not reach. */
async function examine(
  collector: Collector,
  { path, content }: SourceFile,
): Promise<Untried["why"] | undefined> {
  if (content.includes(0) && !isUtf16(content)) return "unknown";
  const original = path.replace(ADDED_SUFFIX, "").replace(BACKUP_SUFFIX, "");
  const extension = extensionOf(path);
  if (collector.rules.extensions.includes(extensionOf(original))) {
    const isBackup =
      BACKUP_SUFFIX.test(path) && collector.files.some((file) => file.path === original);
    if (!isBackup) addSource(collector, { path: original, content }, path, false);
    return undefined;
  }
  const text = decodeFile(content);
  if (ABOUT_THE_PROJECT.test(posix.basename(path))) {
    if (looksLikeCode(text)) collector.byproducts.add(path);
    return ONLY_A_LINK.test(text) && collector.hasNoSource() ? "link" : undefined;
  }
  if (isNotebook(path)) return examineNotebook(collector, path, text);
  if (extension === ".html" || extension === ".htm") return examinePage(collector, path, text);
  if (extension === ".md" && looksLikeCode(text)) return "document";
  return examineText(collector, path, text);
}

/** The names of the files that a text has in quotes, without their folders. */
const quotedNames = (source: string): string[] =>
  Array.from(source.matchAll(/(?<=["'/\\])[^"'/\\\n]{1,255}(?=["'])/g), ([name]) => name);

/** Looks for the work in the files that their names do not explain. */
export async function recoverSources(collector: Collector): Promise<void> {
  const { files, rules, unexplained, attachments } = collector;
  const sources = files
    .filter(({ path }) => rules.extensions.includes(extensionOf(path)))
    .map(({ content }) => decodeFile(content));
  const named = new Set(sources.flatMap(quotedNames));
  const isMentioned = mentionTest(sources);
  const kept = new Set(files.map(({ path }) => path));

  function keepAsData(path: string, content?: Buffer): "data" | undefined {
    if (kept.has(path.normalize("NFC"))) return undefined;
    if (!content || !collector.spend("dataMegabytes", content.length)) return "data";
    collector.add({ path, content });
    return undefined;
  }

  async function settle(path: string, content?: Buffer): Promise<Untried["why"] | undefined> {
    if (content && EXECUTABLE.test(content.toString("latin1", 0, 64))) {
      collector.byproducts.add(path);
      return undefined;
    }
    // A file that a program names is its data, even if it reads like code.
    if (named.has(posix.basename(path))) return keepAsData(path, content);
    const leftOut = isMentioned(path) ? keepAsData(path, content) : undefined;
    if (leftOut || kindOf(path) === "data") return leftOut;
    return content ? examine(collector, { path, content }) : "unknown";
  }
  for (const { path, content } of unexplained) {
    const why = await settle(path, content);
    if (why) collector.untried.push({ path, why });
  }
  // A large binary or screenshot is missed only by a program that has its very name.
  for (const { path, content } of attachments)
    if (isMentioned(path) && keepAsData(path, content) && named.has(posix.basename(path)))
      collector.untried.push({ path, why: "data" });
}
