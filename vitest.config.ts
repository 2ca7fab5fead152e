import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: {
    alias: { "gabarito/kit": fileURLToPath(new URL("src/kit/index.ts", import.meta.url)) },
  },
  test: {
    include: ["{src,specs,reference,test}/**/*.test.ts"],
    globalSetup: "test/global-setup.ts",
    // Generous, because tests wait on real compilers and never assert on time.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: "100%",
  },
});
