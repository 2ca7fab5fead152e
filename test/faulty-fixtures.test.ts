import { readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFaultyFixtures } from "../scripts/faulty-fixtures.ts";
import { folder, read, write } from "./support.ts";

const oneBug = (edit, name = "bug-a.c") =>
  `bugs: { ${name}: { from: certo.c, fault: subtrai., edits: [${edit}] } }`;
const SUBTRACTS = '{ find: "+", replace: "-" }';

test("a faulty fixture is a comment, then the correct one with the common edits and its own", () => {
  const root = folder({
    "soma/certo.py": "print('É', a + b)\n",
    "soma/certo/Soma.java": "print('É', a + b);\n",
    "bugs/soma.yaml": `
common: [{ find: É, replace: Dá }]
bugs:
  bug-subtrai.py:
    from: certo.py
    fault: subtrai.
    edits: [{ find: a + b, replace: a - b }, { find: "- b", replace: "- $&" }]
  bug-sem-b/Soma.java:
    from: certo/Soma.java
    fault: esquece o b.
    edits: [{ find: " + b", replace: "" }]
`,
  });
  writeFaultyFixtures(root);
  expect(read(root, "soma/bug-subtrai.py")).toBe("# Erro: subtrai.\nprint('Dá', a - $&)\n");
  expect(read(root, "soma/bug-sem-b/Soma.java")).toBe("// Erro: esquece o b.\nprint('Dá', a);\n");
});

test("CRLF and bytes that are not UTF-8 are kept", () => {
  const root = folder({
    "soma/certo.c": Buffer.from("\xe1gua\r\na + b\r\n", "latin1"),
    "bugs/soma.yaml": oneBug(SUBTRACTS),
  });
  writeFaultyFixtures(root);
  expect(readFileSync(join(root, "soma/bug-a.c"), "latin1")).toBe(
    "// Erro: subtrai.\n\xe1gua\r\na - b\r\n",
  );
});

test("a second run leaves the files alone, unless the correct fixture has changed", () => {
  const root = folder({ "soma/certo.c": "a + b", "bugs/soma.yaml": oneBug(SUBTRACTS) });
  writeFaultyFixtures(root);
  utimesSync(join(root, "soma/bug-a.c"), 1, 1);
  writeFaultyFixtures(root);
  expect(statSync(join(root, "soma/bug-a.c")).mtimeMs).toBe(1000);
  writeFaultyFixtures(write(root, { "soma/certo.c": "x + y" }));
  expect(read(root, "soma/bug-a.c")).toBe("// Erro: subtrai.\nx - y");
});

test("faulty fixtures that are no longer listed are removed, and nothing else is", () => {
  const root = folder({
    "soma/certo.c": "a + b",
    "soma/bug-antigo.c": "",
    "soma/bug-antiga/main.c": "",
    "soma/bug-a/antigo.c": "",
    "bugs/soma.yaml": oneBug(SUBTRACTS, "bug-a/main.c"),
  });
  const left = () => readdirSync(join(root, "soma"), { recursive: true }).sort();
  writeFaultyFixtures(root);
  expect(left()).toEqual(["bug-a", "bug-a/main.c", "certo.c"]);
  rmSync(join(root, "bugs/soma.yaml"));
  writeFaultyFixtures(root);
  expect(left()).toEqual(["certo.c"]);
});

test.each([
  [oneBug('{ find: "*", replace: "" }'), 'soma.yaml: bug-a.c: "*" was not found'],
  [oneBug('{ find: aa, replace: "" }'), 'soma.yaml: bug-a.c: "aa" was found more than once'],
  [oneBug("{ find: b }"), 'at bugs["bug-a.c"].edits[0].replace'],
  [oneBug(SUBTRACTS, "certo.c"), 'at bugs["certo.c"]'],
  [oneBug(SUBTRACTS).replace("certo.c", "falta.c"), "soma.yaml: bug-a.c: ENOENT"],
])("a mistake in a list is named, and changes no file: %s", (list, message) => {
  const root = folder({ "soma/certo.c": "aaa + b", "soma/bug-b.c": "", "bugs/soma.yaml": list });
  expect(() => writeFaultyFixtures(root)).toThrow(message);
  expect(readdirSync(join(root, "soma")).sort()).toEqual(["bug-b.c", "certo.c"]);
});
