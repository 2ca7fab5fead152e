import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { c, folder, gabarito, ROOT, read } from "../../test/support.ts";
import { glibcRandom } from "./random.ts";

const tokensOf = (text) =>
  text.replaceAll("|", " | ").replace(/-{3,}/g, "---").split(/\s+/).filter(Boolean);

test("plays the course's sample game, as the handout shows it", async () => {
  const sample = /```text\n(\.\.\|[^`]*)```/.exec(read(ROOT, "specs/campo-minado/enunciado.md"))[1];
  const input = Array.from(sample.matchAll(/^> (.*\n)/gm), ([, line]) => line).join("");
  const { stdout, exitCode } = await gabarito(["play", "campo-minado", "4", "4", "2", "0"], {
    input,
  });
  expect([exitCode, input]).toEqual([0, "a 0 2\na 0 0\nv\nv\nv\nf\n"]);
  expect(tokensOf(stdout)).toEqual(tokensOf(sample.replace(/^> .*/gm, ">")));
});

test("draws the numbers that the real libc does", async () => {
  const seeds = [0, 1, 2007, 123_456_789, 2_147_483_647];
  const root = folder({
    "a.c": c(
      seeds
        .map((seed) => `srand(${seed}); for (int i = 0; i < 500; i++) printf("%d ", rand());`)
        .join(""),
    ),
  });
  await execa("gcc", ["a.c", "-o", "a"], { cwd: root });
  const { stdout } = await execa(join(root, "a"));
  expect(seeds.flatMap((seed) => Array.from({ length: 500 }, glibcRandom(seed)))).toEqual(
    stdout.trim().split(" ").map(Number),
  );
});
