import { createHash } from "node:crypto";
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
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
import * as api from "../dist/index.js";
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

/** The built package's `check`, `grade` and `record`, which run in this process. */
export { api };

export const PLAIN_TERMINAL = {
  NO_COLOR: undefined,
  FORCE_COLOR: undefined,
  COLUMNS: undefined,
  LC_ALL: undefined,
  LC_MESSAGES: undefined,
  LANG: "C.UTF-8",
};

/** Node parses these certificates each time it starts, which only a download needs. */
export const OFFLINE = { NODE_EXTRA_CA_CERTS: undefined };

/** Starts the real command. That costs far more than `api`, or `inProcess` in in-process.ts. */
export const gabarito = (args, options = {}) =>
  execa(process.execPath, [CLI, ...args], {
    reject: false,
    cwd: ROOT,
    ...options,
    env: { ...PLAIN_TERMINAL, ...OFFLINE, ...options.env },
  });

export const specFolder = (spec, files) =>
  folder({
    "spec.yaml": stringify({ title: "Teste", reference: Object.keys(files)[0], ...spec }),
    ...files,
  });

/** The folder of goldens for a spec and its files, which is recorded once for the whole suite. */
async function sharedGoldens(spec, files) {
  const key = createHash("sha256")
    .update(JSON.stringify([spec, files]))
    .digest("hex");
  const shared = join(process.env.GABARITO_TEST_ROOT, `golden-${key}`);
  if (existsSync(shared)) return shared;
  const root = specFolder(spec, files);
  await api.record(root);
  try {
    renameSync(join(root, "golden"), shared);
  } catch (error) {
    // Another worker may have recorded the same one meanwhile.
    if (!existsSync(shared)) throw error;
  }
  return shared;
}

/** A recorded assignment that the test may change. Its reference is the first of the files. */
export async function assignment(spec, files) {
  const root = specFolder(spec, files);
  cpSync(await sharedGoldens(spec, files), join(root, "golden"), { recursive: true });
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

export const byId = (results) => Object.fromEntries(results.map((result) => [result.id, result]));

/** The ids of a class with these files: each top folder's name, and each other file's stem. */
export const idsOf = (files) => [
  ...new Set(Object.keys(files).map((path) => path.replace(/\/.*|\.\w+$/s, ""))),
];

/** Has `grade` write the results of the files, or of an existing class, and reads them. */
export async function gradeWith(files, grade) {
  const out = join(folder(), "out");
  const isPath = typeof files === "string";
  const run = await grade(isPath ? files : folder(files), out);
  const { submissions } = JSON.parse(read(out, "results.json"));
  const inputIds = isPath ? undefined : idsOf(files);
  return { ...run, out, submissions, of: byId(submissions), inputIds };
}

/** Like `gradeAll`, by the real command. It also gives the exit status and what was printed. */
export const gradeByCommand = (root, files, args = [], options = {}) =>
  gradeWith(files, async (path, out) => {
    const run = await gabarito(["grade", root, path, "--out", out, ...args], options);
    expect(run.stdout, run.stderr).toContain("results.json");
    return run;
  });

/**
 * Grades the files, or an existing folder, as a class. `of` has each result by its id. It takes
 * the options of `api.grade`.
 */
export const gradeAll = (root, files, options = {}) =>
  gradeWith(files, (path, out) => api.grade(root, path, { ...options, out }));

/** What the real `hunt` command prints as JSON, with its exit status. */
export async function huntByCommand(root, path, ...flags) {
  const { stdout, stderr, exitCode } = await gabarito([
    "hunt",
    root,
    path,
    "--format",
    "json",
    ...flags,
  ]);
  expect(stdout, stderr).not.toBe("");
  return { exitCode, ...JSON.parse(stdout) };
}

export const gradesOf = ({ submissions }) =>
  Object.fromEntries(submissions.map(({ id, grade }) => [id, grade]));
/** The same grade for everyone who handed in, so that a dropped submission fails the comparison. */
export function allAt(grade, { inputIds }) {
  if (!inputIds?.length) throw new Error("allAt needs a class that was given as files.");
  return Object.fromEntries(inputIds.map((id) => [id, grade]));
}
export const firstFailure = ({ criteria }) => criteria.find(({ verdict }) => verdict !== "pass");
export const verdictsIn = ({ criteria }) => criteria.map(({ verdict }) => verdict).join(" ");
export const verdictsOf = ({ submissions }) =>
  submissions.map(({ id, grade, criteria }) => [
    id,
    grade,
    criteria.map(({ verdict, cause }) => `${verdict} ${cause}`),
  ]);

export const c = (body, top = "") =>
  `#include <stdio.h>\n#include <stdlib.h>\n${top}\nint main(void) {\n${body}\nreturn 0;\n}\n`;
export const java = (name, body, top = "") =>
  `${top}\nimport java.util.*;\npublic class ${name} { public static void main(String[] args) throws Exception {\n${body}\n} }\n`;
export const READ_TWO = 'int a, b; scanf("%d %d", &a, &b);';
export const PRINT_SUM = 'printf("Soma: %d\\n", a + b);';

export function zip(files) {
  const archive = new ZipFile();
  for (const [path, content] of Object.entries(files))
    archive.addBuffer(
      Buffer.from(content.link?.trim ? content.link : content),
      path,
      // Deflating thousands of empty files takes seconds.
      content.link?.trim ? { mode: 0o120777 } : { compress: content.length > 0 },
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
