import { join } from "node:path";
import { expect, test } from "vitest";
import {
  folder,
  gabarito,
  gradeByCommand,
  ROOT,
  read,
  SOMA,
  soma,
  specFolder,
} from "../../test/support.ts";
import { chosenLanguage } from "../cli/help.ts";
import { inLanguage } from "../support/language.ts";
import { say } from "./index.ts";

const ENGLISH = /\b(the|and|with|from|is|of|not|default|Usage|Options|error|expected)\b/;
const messagesIn = (topic) =>
  Object.values(topic).flatMap((one) => (typeof one === "function" ? one : messagesIn(one)));
const BLANKS = new Proxy({}, { get: () => "" });
const unquoted = (text) => text.replace(/"[^"]*"|--[\w-]+/g, "");

test("no Portuguese message was left in English", () => {
  const said = inLanguage("pt-BR", () => messagesIn(say).map((message) => message(BLANKS)));
  expect(said.length).toBeGreaterThan(500);
  expect(said.filter((text) => ENGLISH.test(unquoted(text)))).toEqual([]);
});

test.each([
  [[], { LANG: "pt_BR.UTF-8" }, "pt-BR"],
  [[], { LANG: "pt_BR.UTF-8", LC_ALL: "C" }, "en"],
  [[], { LANG: "en_US", LC_MESSAGES: "pt_PT" }, "pt-BR"],
  [["check", "--lang=en"], { LANG: "pt_BR" }, "en"],
  [["play", "x", "--", "--lang", "pt-BR"], { LANG: "de_DE" }, "en"],
])("%j under %j speaks %s", (args, env, lang) => {
  expect(chosenLanguage(args, env)).toBe(lang);
});

test("help, mistakes and a referee's report follow the locale", async () => {
  const runs = await Promise.all(
    [
      ["--help"],
      ...Object.keys(say.usage.commands).map((command) => ["help", command]),
      ["chek"],
      ["check"],
      ["check", "x", "--jobs", "0"],
      ["check", specFolder({ scenarios: { a: { stdim: 1, hidden: 2 } } }, SOMA.files)],
      [
        "check",
        "xadrez-peoes",
        join(ROOT, "fixtures/xadrez-peoes/bug-computador-joga-ilegal.c"),
        "--seed",
        "1",
      ],
    ].map((args) => gabarito(args, { all: true, env: { LANG: "pt_BR.UTF-8" } })),
  );
  for (const { all } of runs) {
    expect(all).toMatch(/\p{L}/u);
    expect(unquoted(all)).not.toMatch(ENGLISH);
  }
  expect(runs.at(-1).all).toContain("Esta jogada não vale");
});

test("machine formats are the same in both languages, errors included", async () => {
  const root = await soma({
    customLanguages: { nada: { extensions: ".nada", run: ["no-such-tool"] } },
  });
  const students = folder({ "a.py": "print('Soma: 4,0')", "b.nada": "", "c.pdf": "" });
  const [english, portuguese] = await Promise.all(
    ["en", "pt-BR"].map((lang) => gradeByCommand(root, students, ["--lang", lang])),
  );
  for (const file of ["results.json", "grades.csv"])
    expect(read(portuguese.out, file)).toBe(read(english.out, file));
  expect(portuguese.of.b.error).toContain("is not installed");
  expect(portuguese.stderr).toContain("não está instalado");
});
