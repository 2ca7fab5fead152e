import { afterEach, expect, test, vi } from "vitest";
import { folder, write } from "../../test/support.ts";
import { bundleOf } from "./bundle.ts";

afterEach(() => vi.useRealTimers());

test("a kept bundle is made again when a file that it imports changes", async () => {
  const root = folder({
    "views.ts": 'export { word } from "./word.ts";',
    "word.ts": 'export const word = "first";',
  });
  const codeNow = async () =>
    (await bundleOf(root, { entryPoints: ["./views.ts"], format: "esm" })).code;
  // Only files that were saved a while ago are kept.
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 60_000 });
  expect(await codeNow()).toContain('"first"');
  expect(await codeNow()).toContain('"first"');
  write(root, { "word.ts": 'export const word = "later";' });
  expect(await codeNow()).toContain('"later"');
});
