import { existsSync } from "node:fs";
import { join } from "node:path";
import { Fault, messageOf } from "../support/fault.ts";
import { hashOf } from "../support/hash.ts";
import { codeRoot, displayPath } from "../support/paths.ts";

const kitPath = (): string =>
  [join(codeRoot, "kit.js"), join(codeRoot, "kit/index.ts")].find(existsSync) ?? "";

export interface SpecModule {
  exports: Record<string, unknown>;
  fingerprint: string;
}

/**
 * Loads the instructor's TypeScript from beside a spec. It is bundled with this very kit, so the
 * folder needs no node_modules.
 */
export async function loadSpecModule(
  folder: string,
  name: string,
): Promise<SpecModule | undefined> {
  const file = join(folder, name);
  if (!existsSync(file)) return undefined;
  const { build } = await import("esbuild");
  try {
    const { outputFiles } = await build({
      entryPoints: [file],
      absWorkingDir: folder,
      alias: { "gabarito/kit": kitPath() },
      bundle: true,
      format: "esm",
      platform: "node",
      // The comments that name each source would tie the fingerprint to this machine.
      minifyWhitespace: true,
      logLevel: "silent",
      write: false,
    });
    const code = outputFiles[0]?.text ?? "";
    const exports = await import(
      /* @vite-ignore */ `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`
    );
    return { exports, fingerprint: hashOf(code) };
  } catch (error) {
    throw new Fault(`${displayPath(file)} cannot be loaded: ${messageOf(error)}`);
  }
}
