import { linkSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { execa } from "execa";
import { expect, test } from "vitest";
import { folder, ROOT, zip } from "../../test/support.ts";
import { collectEntries } from "./collect.ts";
import { openClass } from "./read-class.ts";
import { gather, readSubmission } from "./read-submission.ts";

const RULES = { extensions: [".c", ".h"] };
const sample = (name) => readFileSync(join(ROOT, "test/archives", name));
const handIn = (files) => readSubmission(folder(files), RULES);
const textsOf = ({ files }) =>
  Object.fromEntries(files.map(({ path, content }) => [path, String(content)]));
const WORK = { "questão.c": "int main() {}\n", "util.h": "x\n" };

async function tar(root, ...flags) {
  const args = ["-cf", "-", "-C", root, ...flags, "."];
  return Buffer.from((await execa("tar", args, { encoding: "buffer" })).stdout);
}

test.each(["work.tar.xz", "work.tar.bz2", "work.7z", "work.v4.rar"])(
  "%s gives the bare source",
  async (name) => expect(textsOf(await handIn({ [name]: sample(name) }))).toEqual(WORK),
);

test.each(["gnu", "ustar", "pax"])(
  "a compressed tar in the %s format is opened",
  async (format) => {
    const work = { "a.c": "int main() {}\n".repeat(500), "b.h": "x\n" };
    const args = ["-czf", "-", `--format=${format}`, ...Object.keys(work)];
    const { stdout } = await execa("tar", args, { cwd: folder(work), encoding: "buffer" });
    expect(textsOf(await handIn({ "work.tar.gz": stdout }))).toEqual(work);
  },
);

test("zeros after a compressed tar do no harm, and a cut does", async () => {
  const whole = sample("work.tar.gz");
  expect(textsOf(await handIn({ "a.tgz": Buffer.concat([whole, Buffer.alloc(9000)]) }))).toEqual(
    WORK,
  );
  expect(await handIn({ "a.tgz": whole.subarray(0, -20) })).toMatchObject({
    files: [],
    untried: [{ why: "archive" }],
  });
});

test("a RAR is opened inside a ZIP, and under the wrong extension", async () => {
  const outer = await zip({ "inner.zip": sample("work.v5.rar") });
  expect(textsOf(await handIn({ "outer.rar": outer }))).toEqual(WORK);
});

test("a class may be a tar, and a student's id has no part of the extension", async () => {
  const root = folder({ "ana.tar.gz": sample("work.tar.gz"), "bia/a.c": "same" });
  linkSync(join(root, "bia/a.c"), join(root, "caio.c"));
  symlinkSync("/etc/hostname", join(root, "davi.c"));
  using source = await openClass(join(folder({ "a.tar": await tar(root) }), "a.tar"), RULES);
  const read = await Promise.all(source.entries.map((entry) => entry.read()));
  expect(read.map((one) => [one.id, one.refusal?.kind ?? textsOf(one)])).toEqual([
    ["ana", WORK],
    ["bia", { "a.c": "same" }],
    ["caio", { "caio.c": "same" }],
    ["davi", "link"],
  ]);
});

test("an archive that cannot be opened is named, and the rest is still read", async () => {
  const submission = await handIn({
    "cut.tar.gz": sample("work.tar.gz").subarray(0, 100),
    "locked.7z": sample("encrypted.7z"),
    "main.c": "x",
  });
  expect(textsOf(submission)).toEqual({ "main.c": "x" });
  expect(submission.untried).toEqual([
    { path: "cut.tar.gz", why: "archive" },
    { path: "locked.7z", why: "archive", refusal: { kind: "encrypted", path: "locked.7z" } },
  ]);
});

test("unpacking stops at the limit, which a submission's archives share", async () => {
  const content = gzipSync(Buffer.alloc(2 ** 20));
  const entry = { path: "a.c.gz", size: content.length, isLink: false, read: async () => content };
  const { refusal } = await gather("a", RULES, (collector) => {
    collector.spend("unpackedMegabytes", collector.bytesLeft("unpackedMegabytes") - 2 ** 19);
    return collectEntries([entry], "", collector);
  });
  expect(refusal).toEqual({ kind: "too-large", megabytes: 256 });
});

test.each(["main.c", "work.zip", "notes"])(
  "a failure of the disk at %s is an error, and nothing is said of the student",
  async (path) => {
    const failure = Object.assign(new Error("EIO: i/o error"), { syscall: "read" });
    const entry = { path, size: 1, isLink: false, read: () => Promise.reject(failure) };
    await expect(
      gather("a", RULES, (collector) => collectEntries([entry], "", collector)),
    ).rejects.toThrow("cannot read the submission: EIO");
  },
);
