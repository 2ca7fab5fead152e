import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, expect, test } from "vitest";
import { once } from "../src/support/collections.ts";
import { csvIn, folder, ROOT, read, SOMA, specFolder, write } from "./support.ts";

const repository = folder();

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
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "-m", "test");
});

async function packed() {
  const destination = folder();
  // The tests' own build is packed: building again would pull it from under the others.
  cpSync(repository, destination, { recursive: true });
  for (const built of ["dist", "fixtures"])
    cpSync(join(ROOT, built), join(destination, built), { recursive: true });
  await execa("npm", ["pkg", "delete", "scripts.prepare"], { cwd: destination });
  const { stdout } = await execa("npm", ["pack", "--silent"], { cwd: destination });
  return join(destination, stdout);
}

async function installed(source) {
  const cwd = folder({ "package.json": "{}" });
  await execa("npm", ["install", "--prefer-offline", "--no-audit", source], { cwd });
  return cwd;
}
const fromPack = once(async () => installed(await packed()));

test("the authoring guide works as written, with the installed package", async () => {
  const modules = join(await fromPack(), "node_modules");
  const cwd = folder();
  const env = { PATH: `${join(modules, ".bin")}:${process.env.PATH}`, LC_ALL: "C.UTF-8" };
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

test.each([
  ["npm pack", fromPack],
  ["a git URL", () => installed(`git+file://${repository}`)],
])("installed from %s, it grades bundled and other assignments", async (_, install) => {
  const cwd = await install();
  const gabarito = (...args) => execa(join(cwd, "node_modules/.bin/gabarito"), args, { cwd });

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
  expect((await gabarito("grade", own, folder({ "ana.ts": typed }))).stdout).toMatch(/ana +10/);
  const kit = await execa(
    process.execPath,
    [
      "--input-type=module",
      "-e",
      'import { words } from "gabarito/kit"; console.log(words("Olá!"))',
    ],
    { cwd },
  );
  expect(kit.stdout).toBe("ola");
});
