import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, renamed, write, zip } from "../../test/support.ts";
import { readSubmission } from "./read-submission.ts";

const RULES = { extensions: [".c"] };
const fromZip = (archive) => readSubmission(join(folder({ "a.zip": archive }), "a.zip"), RULES);
const pathsOf = ({ files }) => files.map(({ path }) => path);

test("junk, wrapping folders and inner archives leave the bare source", async () => {
  const inner = await zip({
    "ep/main.c": "x",
    "ep/main.exe": "MZ",
    "ep/.vscode/a.c": "",
    "__MACOSX/ep/._main.c": "",
  });
  expect(await fromZip(await zip({ "entrega/ep.zip": inner }))).toMatchObject({
    files: [{ path: "main.c" }],
    others: ["a/entrega/ep/ep/main.exe"],
  });
});

test("CP850 and NFD names are read, in an archive and on disk", async () => {
  expect(pathsOf(await fromZip(renamed(await zip({ "qX.c": "" }), "qX", "q\xc6")))).toEqual([
    "qã.c",
  ]);
  const root = folder({ ["ação.c".normalize("NFD")]: "" });
  writeFileSync(Buffer.from(`${root}/q\xc6.c`, "latin1"), "");
  expect(pathsOf(await readSubmission(root, RULES))).toEqual(["ação.c", "qã.c"]);
});

test("a link is followed only within the submission", async () => {
  const root = folder({ "real.bak": "mine" });
  symlinkSync("real.bak", join(root, "inside.c"));
  symlinkSync(".", join(root, "loop"));
  symlinkSync("gone.c", join(root, "broken.c"));
  write(root, { "env/pyvenv.cfg": "", "env/lib/x.c": "" });
  symlinkSync("/usr/bin/python3", join(root, "env/python"));
  expect(pathsOf(await readSubmission(root, RULES))).toEqual(["inside.c"]);

  symlinkSync(join(folder({ "b.c": "theirs" }), "b.c"), join(root, "outside.c"));
  expect(await readSubmission(root, RULES)).toMatchObject({
    files: [],
    refusal: { kind: "link", path: "outside.c" },
  });
});

test.each([
  ["link", () => zip({ "a.c": "", "b.c": { link: "../../b.c" } })],
  ["escape", async () => renamed(await zip({ "xx/a.c": "" }), "xx/", "../")],
  ["too-large", () => zip({ "a.c": Buffer.alloc(9 * 2 ** 20) })],
  [
    "too-many-files",
    () => zip(Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [`${index}.txt`, ""]))),
  ],
  [
    "too-deep",
    async () =>
      zip({ "b.zip": await zip({ "c.zip": await zip({ "d.zip": await zip({ "a.c": "" }) }) }) }),
  ],
])("an archive is refused as %s", async (kind, make) => {
  expect(await fromZip(await make())).toMatchObject({ files: [], refusal: { kind } });
});
