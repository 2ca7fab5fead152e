import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, zip } from "../../test/support.ts";
import { textOfPage } from "./html-text.ts";
import { codeOfNotebook } from "./notebook.ts";
import { readSubmission } from "./read-submission.ts";

const RULES = { extensions: [".c", ".h", ".cpp", ".py", ".java"] };
const C = "#include <stdio.h>\nint main() {}\n";
const notebook = (...sources) =>
  JSON.stringify({
    cells: [
      { cell_type: "markdown", source: "print(0)" },
      ...sources.map((source) => ({ cell_type: "code", source: source.split(/(?<=\n)/) })),
    ],
  });

/** The files that were kept, with `?` after a guess, and then why others may hold work. */
async function found(path, rules = RULES) {
  const { files, untried } = await readSubmission(path, rules);
  return [
    ...files.map((file) => file.path + (file.guessedFrom ? "?" : "")),
    ...untried.map(({ why }) => `(${why})`),
  ].join(" ");
}

test.each([
  [{ "main.c.txt": C }, "main.c.txt main.c"],
  [{ "main.c~": C }, "main.c"],
  [{ "main.c": C, "main.c.bak": `${C};` }, "main.c"],
  [{ questao1: C }, "questao1.c?"],
  [{ "ex 1.2": "#include <iostream>\nint main() {}" }, "ex 1.2.cpp?"],
  [{ "a.txt": Buffer.from("\ufeffprint(1)", "utf16le") }, "a.txt a.py?"],
  [{ a: "class A { public static void main(String[] a) {} }" }, "a.java?"],
  [{ "a.ipynb": notebook("%%writefile a.c\nint x;", "!gcc a.c") }, "a.c"],
  [{ "a.ipynb": notebook("x = 1", "%%bash\nls") }, "a.py? (language)"],
  [{ "a.ipynb.json": notebook("x = 1") }, "a.ipynb.json a.ipynb.py?"],
  [{ "a.ipynb": "{" }, "(unknown)"],
  [{ "onlinetext.html": "<p>Segue:</p><pre>print(1)</pre>" }, "onlinetext.py?"],
  [{ "link.html": '<a href="https://example.org/ep">Here</a>' }, "(link)"],
  [{ "ep.txt": "github.com/example/ep" }, "ep.txt (link)"],
  [{ "a.docx": "PK", "a.pas": "x", "a.zipx": "\0" }, "(document) (language) (unknown)"],
  [{ "a.c": "{\\rtf1 int main" }, "a.c (unknown)"],
  [{ a: "programa {\n}" }, "(language)"],
  [{ "a.py": "open('in/sample')", "in/sample": C, "other.ini": "x" }, "a.py in/sample"],
  [{ "a.py": "open('a.csv')", "a.csv": Buffer.alloc(3 * 2 ** 20) }, "a.py (data)"],
  [{ "venv/main.py": "", "venv/pyvenv.cfg": "", "venv/bin/activate_this.py": "" }, "main.py"],
])("the work is found in the files of row %#", async (files, expected) => {
  expect(await found(folder(files))).toBe(expected);
});

test("a program at the top of a virtual environment is found in a ZIP", async () => {
  const archive = await zip({ "venv/main.py": "", "venv/bin/tool.py": "", "env/pyvenv.cfg": "" });
  expect(await found(join(folder({ "a.zip": archive }), "a.zip"))).toBe("main.py");
});

test("the handout is not work, and nothing is recovered for a reference", async () => {
  const given = () => [{ path: "handout.pdf", content: Buffer.from("%PDF 1") }];
  const root = folder({ "a.pdf": "%PDF 1", "b.pdf": "%PDF 2", draft: C });
  expect(await found(root, { ...RULES, given })).toBe("draft.c? (document)");
  expect(await found(root, { ...RULES, isLiteral: true })).toBe("");
});

test.each([
  '<p dir="ltr">if a &lt; b:</p><p>&nbsp; &nbsp; f(&quot;é&quot;)</p>',
  "<p>if a &lt; b:</p>\r\n<p>&nbsp;&nbsp;&nbsp; f(&#34;&eacute;&#34;)<br></p>",
  '<div>if a &lt; b:<br />\n    f("é")</div>',
  '<div style="white-space: pre"><div><span>if</span> a &lt; b:</div><div>    <b>f</b>("é")</div></div>',
  '<title>Lab</title><h1>Lab: One</h1><pre class="language-python"><code>if a &lt; b:\n    f("é")</code></pre>',
])("the typed text is read from %s", (html) => {
  const { text } = textOfPage(`<!DOCTYPE html><html><body>${html}</body></html>`);
  expect(text.trim()).toBe('if a < b:\n    f("é")');
});

test("a notebook's magics and shell lines are dropped, and its files stay inside it", () => {
  const kept = 'x = (7\n  % 2\n  != 0)\ns = """\n%d items\n"""';
  expect(
    codeOfNotebook(
      notebook(
        "!pip install x\n%matplotlib inline",
        "%%time\nif x:\n  !ls",
        kept,
        "%%writefile /content/src/a.c\none",
        "%%writefile -a src/a.c\ntwo",
        "%%writefile ../../b.c\nthree",
      ),
    ),
  ).toMatchObject({
    program: `\nif x:\n  pass\n\n${kept}\n`,
    written: new Map([
      ["src/a.c", "one\ntwo\n"],
      ["b.c", "three\n"],
    ]),
  });
});

test("a file that a notebook writes twice is kept in both forms", () => {
  const cells = ["%%writefile a.c\nfirst", "%load_ext autoreload", "%%writefile a.c\nsecond"];
  const json = JSON.stringify({ cells: cells.map((source) => ({ cell_type: "code", source })) });
  expect(codeOfNotebook(json)).toMatchObject({
    program: "",
    written: new Map([["a.c", "second\n"]]),
    overwritten: [["a.c", "first\n"]],
  });
});
