import { join } from "node:path";
import { expect, test } from "vitest";
import { inProcess } from "../../test/in-process.ts";
import { folder, gabarito } from "../../test/support.ts";

test.each(["c", "typescript"])(
  "init writes an assignment in %s that verifies",
  async (reference) => {
    const cwd = folder();
    await gabarito(["init", "novo", "--reference", reference, "--lang", "pt-BR"], { cwd });
    expect((await inProcess.verify(join(cwd, "novo"))).exitCode).toBe(0);
  },
);

test("init refuses a folder that is not empty", async () => {
  const cwd = folder({ "novo/spec.yaml": "title: Meu" });
  expect(await gabarito(["init", "novo"], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("not empty"),
  });
});
