import { expect, test } from "vitest";
import { c, folder, gradeAll, READ_TWO, read, SOMA, soma, write } from "../../test/support.ts";
import { noteSentence } from "../report/notes.ts";
import { sourceHashOf } from "./source-hash.ts";

const RIGHT = SOMA.files["soma.py"];
const WRONG = RIGHT.replace("a + b", "abs(a + b)");
const CLUTTER = {
  ".vscode/tasks.json": "{}",
  "README.md": "Run `print(1)`. See https://example.org.",
  Makefile: "all:\n\t$(CC) a.c;",
  "output/main.exe": "MZ",
  "output/main": "\x7fELF\0",
  "ep.cbp": "<project/>",
  "shot.png": "x",
  "entrada.txt": "1 2",
  "1.out": "Soma: 3",
  "save.bin": "\0",
};
const drafts = Array.from({ length: 8 }, (_, index) => [`${index}.py`, `${index})`.repeat(99)]);

const CLASS = {
  clutter: { "main.py": WRONG, ...CLUTTER },
  nothing: { "README.md": "# Soma", "notas.txt": "Não consegui." },
  full: { "main.py": RIGHT, "a.pdf": "%PDF", "a.zip": "PK" },
  pasted: { "onlinetext.html": `<p>${RIGHT.replace("\n", "</p><p>")}</p>` },
  renamed: { "main.py.txt": WRONG },
  marked: { "main.py": WRONG, "a.pdf": "%PDF" },
  overridden: { soma: WRONG },
  archive: { "main.py": WRONG, "final.zip": "PK" },
  guess: { soma: WRONG },
  language: { "main.py": WRONG, "a.c": "int main() {}" },
  ninth: { ...Object.fromEntries(drafts), "soma.py": RIGHT },
  haskell: { "soma.txt": "main = interact soma" },
  link: { "README.md": "Meu código: https://example.org/soma" },
  badge: { "README.md": "[![Open](https://example.org/a.svg)](https://example.org/a)\n# Soma" },
  scratch: { "tempCodeRunnerFile.py": RIGHT },
  titled: { "main.py": `${WRONG}"Soma"`, "Soma/tela.png": "x".repeat(3 << 20) },
  selection: { "main.py": WRONG, "tempCodeRunnerFile.py": "print(" },
  large: {
    "main.py": `${WRONG}# "lista_" + nome + ".txt"`,
    "lista_pt.txt": "a\n".repeat(2 ** 20 + 1),
  },
  picture: { "main.py": "\n", "foto.jpg": "x" },
};

const files = Object.entries(CLASS).flatMap(([id, own]) =>
  Object.entries(own).map(([path, content]) => [`${id}/${path}`, content]),
);
const root = await soma({ languages: ["python"] });
const marks = write(folder(), {
  "marks.yaml": `students:
      marked: { criteria: { negativos: fail } }
      overridden: { grade: 7, code: "${sourceHashOf([])}" }`,
});
const graded = await gradeAll(root, Object.fromEntries(files), { marks: `${marks}/marks.yaml` });

const untriedOf = (id) => graded.of[id].notes.find(({ kind }) => kind === "untried");

test.each([
  ["clutter", 6.67],
  ["nothing", 0],
  ["badge", 0],
  ["selection", 6.67],
  ["titled", 6.67],
  ["full", 10],
  ["pasted", 10],
  ["renamed", 6.67],
  ["marked", 6.67],
  ["overridden", 7],
])("%s has a final %d", (id, grade) => {
  expect(graded.of[id]).toMatchObject({ grade, final: true });
  expect(untriedOf(id)).toBeUndefined();
});

test.each([
  ["archive", 6.67, "final.zip", "archive"],
  ["guess", 6.67, "soma", "guessed"],
  ["language", 6.67, "a.c", "language"],
  ["ninth", 0, "soma.py", "program"],
  ["haskell", 0, "soma.txt", "unknown"],
  ["link", 0, "README.md", "link"],
  ["scratch", 0, "tempCodeRunnerFile.py", "unknown"],
  ["large", 6.67, "lista_pt.txt", "data"],
  ["picture", 0, "foto.jpg", "unknown"],
])("%s is held at %d for %s", (id, grade, path, why) => {
  expect(graded.of[id]).toMatchObject({ grade, final: false });
  expect(untriedOf(id).files).toEqual([{ path, why }]);
  expect(read(graded.out, `feedback/${id}.txt`)).toContain(path);
});

test("the note counts the files that it does not name", () => {
  expect(noteSentence({ ...untriedOf("archive"), count: 3 })).toMatch(
    /final\.zip was not opened: it is damaged, or of an unknown kind\. .* 2 more files\.$/,
  );
});

test("a file that could have been linked in place of another holds the grade", async () => {
  const { of } = await gradeAll(await soma(), {
    "a/main.c": c(`${READ_TWO} printf("Soma: %d\\n", soma(a, b));`, "int soma(int, int);"),
    "a/antigo.c": "int soma(int a, int b) { return a - b; }",
    "a/contas.c": "int soma(int a, int b) { return a + b; }",
    "a/outro.c": "int dobro(int a) { return 2 * a; }",
  });
  expect(of.a).toMatchObject({
    final: false,
    notes: [{ kind: "untried", files: [{ path: "contas.c", why: "rival" }] }],
  });
});
