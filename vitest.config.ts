import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { v8Flags } from "./src/support/v8-flags.ts";

const pathOf = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Started last, one of these would leave the other workers idle until it ends. */
const SLOWEST = /\/(package|web|bundled-\w+|guards|languages)\.test\.ts$/;

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => (SLOWEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  resolve: {
    alias: { "gabarito/kit": pathOf("src/kit/index.ts") },
  },
  test: {
    include: ["{src,specs,reference,test}/**/*.test.ts"],
    globalSetup: "test/global-setup.ts",
    // Generous, because tests wait on real compilers and never assert on time.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // One more than there are cores, since some tests only wait for a time limit.
    maxWorkers: availableParallelism() + 1,
    execArgv: v8Flags(),
    sequence: { sequencer: SlowestFirst },
    // A worker loads the code once for all its files, so a test must undo any global change.
    isolate: false,
    // Node loads the build as it is.
    server: { deps: { external: [/\/dist\/[\w-]+\.js$/] } },
  },
});
