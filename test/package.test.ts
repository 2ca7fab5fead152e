import { cpSync, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { execa } from "execa";
import { beforeAll, expect, test } from "vitest";
import { csvIn, folder, OFFLINE, ROOT, read, SOMA, soma, specFolder, write } from "./support.ts";

const repository = folder();
/** A project that has installed the package from that repository, which builds and packs it. */
const project = folder({ "package.json": "{}" });
const modules = join(project, "node_modules");

beforeAll(async () => {
  const { stdout } = await execa(
    "git",
    ["ls-files", "-z", "--cached", "--others", "--exclude-standard"],
    { cwd: ROOT },
  );
  for (const file of stdout.split("\0").filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), join(repository, file));
  const git = (...args) =>
    execa("git", ["-c", "user.name=test", "-c", "user.email=test@example.org", ...args], {
      cwd: repository,
    });
  await git("init");
  await git("config", "core.compression", "0");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "-m", "test");
  await execa("npm", ["install", "--prefer-offline", "--no-audit", `git+file://${repository}`], {
    cwd: project,
  });
}, 600_000);

test("npm pack gives the same files as an install from git", async () => {
  // The tests' own build is packed, since building again in the checkout would disturb other tests.
  for (const built of ["dist", "precompiled", "fixtures"])
    cpSync(join(ROOT, built), join(repository, built), { recursive: true });
  await execa("npm", ["pkg", "delete", "scripts.prepare"], { cwd: repository });
  const { stdout } = await execa("npm", ["pack", "--dry-run", "--json"], { cwd: repository });
  const packed = JSON.parse(stdout)[0].files.map(({ path }) => path);
  const installed = readdirSync(join(modules, "gabarito"), { recursive: true }).filter(
    (path) =>
      !path.startsWith("node_modules") && statSync(join(modules, "gabarito", path)).isFile(),
  );
  // The name of a chunk or of a precompiled file holds a hash, which differs between builds.
  const unhashed = (paths) =>
    [...new Set(paths.map((path) => path.replace(/-[A-Z\d]{8}\.js$|[\da-f]{64}$/, "")))].sort();
  expect(packed).toContain("dist/cli.js");
  expect(unhashed(packed)).toEqual(unhashed(installed));
});

test("the authoring guide works as written, with the installed package", async () => {
  const cwd = folder();
  const env = {
    ...OFFLINE,
    PATH: `${join(modules, ".bin")}:${process.env.PATH}`,
    LC_ALL: "C.UTF-8",
  };
  const printed = [];
  for (const [, language, code] of read(modules, "gabarito/docs/authoring.md").matchAll(
    /```(\w+)\n(.*?)```/gs,
  ))
    if (language === "sh") printed.push((await execa("bash", ["-ec", code], { cwd, env })).stdout);
    else write(cwd, { [/^# (\S+)/.exec(code)[1]]: code });
  expect(csvIn(cwd, "notas/grades.csv")).toMatchObject([
    { id: "ana", grade: "10" },
    { id: "bia", grade: "8" },
  ]);
  expect(printed.at(-1)).toContain("Grade: 8 / 10, and 2 that cannot be checked here");
  expect(read(cwd, "troco/spec.yaml")).toMatch(/^# troco.*zero:/s);
});

test("the installed package grades bundled and other assignments", async () => {
  const cwd = project;
  const gabarito = (...args) => execa(join(modules, ".bin/gabarito"), args, { cwd, env: OFFLINE });

  expect(
    (await gabarito("check", "campo-minado", join(ROOT, "fixtures/example-class/aluno-01.c")))
      .stdout,
  ).toContain("Grade: 10 / 10");
  expect((await gabarito("list")).stdout).toContain("batalha-naval-simples");
  // Git ignores the faulty fixtures, which the build writes, but the package must have them.
  expect(read(cwd, "node_modules/gabarito/fixtures/campo-minado/bug-grafia.py")).toContain(
    'print("Você perdeu!")',
  );

  const view =
    'import { type View, words } from "gabarito/kit";\nexport const ultima: View = (lines) => lines.slice(-1).map((text) => ({ line: lines.length - 1, meaning: words(text) }));';
  const own = specFolder({ ...SOMA.spec, view: "ultima" }, { ...SOMA.files, "views.ts": view });
  await gabarito("record", own);
  const typed =
    "console.log('SOMA', require('fs').readFileSync(0, 'utf8').split(' ').reduce((t: number, n: string) => t + +n, 0));";
  const compressed = folder({ "ana/soma.ts.gz": gzipSync(typed) });
  expect((await gabarito("grade", own, compressed)).stdout).toMatch(/ana +10/);
  const kit = await execa(
    process.execPath,
    [
      "--input-type=module",
      "-e",
      `import { check } from "gabarito";
       import { words } from "gabarito/kit";
       console.log(words("Olá!"), (await check(${JSON.stringify(own)}, ${JSON.stringify(join(own, "soma.py"))})).grade);`,
    ],
    { cwd, env: { ...OFFLINE, FORCE_COLOR: "0" } },
  );
  expect(kit.stdout).toBe("ola 10");
});

test("a web pack names the command that installs a missing toolchain", async () => {
  const root = await soma({ languages: ["python"] });
  const { exitCode, stderr } = await execa(
    join(modules, ".bin/gabarito"),
    ["pack", root, "--for", "web", "--out", "a.html"],
    { cwd: project, env: OFFLINE, reject: false },
  );
  expect([exitCode, existsSync(join(project, "a.html"))]).toEqual([2, false]);
  expect(stderr).toMatch(/npm install pyodide@[\d.]+$/);
});

test("the installed package has types for its API", async () => {
  write(project, {
    "use.mts": `import { check, type SubmissionResult } from "gabarito";
      const result: SubmissionResult = await check("a", "b", { lang: "pt-BR" });
      // @ts-expect-error A result may have no grade.
      export const grade: number = result.grade;`,
  });
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--skipDefaultLibCheck"];
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  const { stdout, exitCode } = await execa(tsc, [...flags, "use.mts"], {
    cwd: project,
    reject: false,
  });
  expect([stdout, exitCode]).toEqual(["", 0]);
});
