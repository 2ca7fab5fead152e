import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { execa } from "execa";
import { expect } from "vitest";
import { stringify } from "yaml";
import { ZipFile } from "yazl";
import { openZip } from "../src/intake/zip.ts";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const CLI = join(ROOT, "dist/cli.js");
export const SEEDED = { seed: 20_260_302, numRuns: 200 };

export function write(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

/** A new folder that every user may read, so that only our guards can keep a program out. */
export function folder(files = {}) {
  const root = mkdtempSync(join(process.env.GABARITO_TEST_ROOT, "case-"));
  chmodSync(root, 0o755);
  return write(root, files);
}

export const read = (...path) => readFileSync(join(...path), "utf8");

export const gabarito = (args, options = {}) =>
  execa(process.execPath, [CLI, ...args], {
    reject: false,
    cwd: ROOT,
    ...options,
    env: {
      NO_COLOR: undefined,
      FORCE_COLOR: undefined,
      COLUMNS: undefined,
      LC_ALL: undefined,
      LC_MESSAGES: undefined,
      LANG: "C.UTF-8",
      ...options.env,
    },
  });

export const specFolder = (spec, files) =>
  folder({
    "spec.yaml": stringify({ title: "Teste", reference: Object.keys(files)[0], ...spec }),
    ...files,
  });

/** A recorded assignment. Its reference is the first of the files. */
export async function assignment(spec, files) {
  const root = specFolder(spec, files);
  const { exitCode, stderr } = await gabarito(["record", root]);
  expect(exitCode, stderr).toBe(0);
  return root;
}

/** Scenarios from lists of input lines. */
export const typing = (inputs) =>
  Object.fromEntries(Object.entries(inputs).map(([id, stdin]) => [id, { stdin }]));

export const SOMA = {
  spec: { scenarios: typing({ pequenos: ["2 2"], negativos: ["-4 1"], grandes: ["40 2"] }) },
  files: { "soma.py": "a, b = map(int, input().split())\nprint('Soma:', a + b)\n" },
};

export const soma = (spec = {}) => assignment({ ...SOMA.spec, ...spec }, SOMA.files);

/** Grades the files, or an existing folder, as a class. `of` has each result by its id. */
export async function gradeAll(root, files, args = [], options = {}) {
  const out = join(folder(), "out");
  const run = await gabarito(
    ["grade", root, typeof files === "string" ? files : folder(files), "--out", out, ...args],
    options,
  );
  expect(run.stdout, run.stderr).toContain("results.json");
  const { submissions } = JSON.parse(read(out, "results.json"));
  return {
    ...run,
    out,
    submissions,
    of: Object.fromEntries(submissions.map((result) => [result.id, result])),
  };
}

export const gradesOf = ({ submissions }) =>
  Object.fromEntries(submissions.map(({ id, grade }) => [id, grade]));
export const allAt = (grade, { submissions }) =>
  Object.fromEntries(submissions.map(({ id }) => [id, grade]));
export const firstFailure = ({ criteria }) => criteria.find(({ verdict }) => verdict !== "pass");
export const verdictsOf = ({ submissions }) =>
  submissions.map(({ id, grade, criteria }) => [
    id,
    grade,
    criteria.map(({ verdict, cause }) => `${verdict} ${cause}`),
  ]);

export const c = (body, top = "") =>
  `#include <stdio.h>\n#include <stdlib.h>\n${top}\nint main(void) {\n${body}\nreturn 0;\n}\n`;
export const READ_TWO = 'int a, b; scanf("%d %d", &a, &b);';
export const PRINT_SUM = 'printf("Soma: %d\\n", a + b);';

export function zip(files) {
  const archive = new ZipFile();
  for (const [path, content] of Object.entries(files))
    archive.addBuffer(
      Buffer.from(content.link?.trim ? content.link : content),
      path,
      content.link?.trim ? { mode: 0o120777 } : {},
    );
  archive.end();
  return buffer(archive.outputStream);
}

/** An archive's files as text, by their paths. */
export async function unzip(path) {
  const { entries, close } = await openZip(path, 10_000);
  const files = await Promise.all(
    entries.map(async (entry) => [entry.path, String(await entry.read())]),
  );
  close();
  return Object.fromEntries(files);
}

/** Puts in a name that the ZIP writer would refuse or encode otherwise. Both must be as long. */
export const renamed = (archive, from, to) =>
  Buffer.from(archive.toString("latin1").replaceAll(from, to), "latin1");

export const csvIn = (...path) => parse(read(...path), { columns: true, bom: true });

/** Ids of the live processes whose command line holds the marker. */
export function processesWith(marker) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return /^\d+$/.test(pid) && read("/proc", pid, "cmdline").includes(marker);
    } catch {
      return false;
    }
  });
}
