import { join } from "node:path";
import { NO_STORE, openCache } from "../execute/cache.ts";
import type { Language } from "../execute/languages/language.ts";
import { languageTable } from "../execute/languages/table.ts";
import { type Host, openHost } from "../execute/native/host.ts";
import type { Store } from "../execute/native/runtime.ts";
import { selfTest } from "../execute/native/self-test.ts";
import type { Spec } from "../model/spec.ts";
import { memoize } from "../support/collections.ts";
import { Fault } from "../support/fault.ts";
import { readTree } from "../support/files.ts";
import { hashOf } from "../support/hash.ts";
import { codeRoot, packageRoot } from "../support/paths.ts";

export interface GradingContextOptions {
  sandbox: boolean;
  cache: boolean;
  /** More paths that programs must not see, besides the assignment's own. */
  secrets?: string[];
}

/** What every program of one command shares: the machine, the cache and the languages. */
export interface GradingContext {
  host: Host;
  store: Store;
  spec: Spec;
  languages: Language[];
  /** Part of every cache key: this code, and how it runs programs here. */
  fingerprint: string;
  /** Throws unless the language's toolchain can build and run a correct program. */
  assertToolchainWorks(language: Language): Promise<void>;
  close(): void;
}

function codeFingerprint(): string {
  const files = [codeRoot, join(packageRoot, "runtime")].flatMap((folder) => readTree(folder));
  return hashOf(...files.flatMap(({ path, content }) => [path, content]));
}

export async function openGradingContext(
  spec: Spec,
  options: GradingContextOptions,
): Promise<GradingContext> {
  const cache = openCache();
  const own = [spec.folder, spec.archive, spec.reference, spec.fixtures, cache.folder].filter(
    (path) => path !== undefined,
  );
  // Our own compiled parts are always cached: they decide no result.
  const host = await openHost({
    sandbox: options.sandbox,
    secrets: [...own, ...(options.secrets ?? [])],
    store: cache,
  });
  return {
    host,
    spec,
    store: options.cache ? cache : NO_STORE,
    languages: languageTable(spec.customLanguages),
    fingerprint: hashOf(codeFingerprint(), host.protection, host.runner, spec.customLanguages),
    assertToolchainWorks: memoize(async (language: Language) => {
      const problem = await selfTest(host, language);
      if (problem) throw new Fault(problem);
    }),
    close() {
      host.close();
      cache.close();
    },
  };
}
