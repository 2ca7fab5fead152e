import { realpathSync } from "node:fs";
import { join } from "node:path";
import { languagesWithFlags } from "../execute/languages/flags.ts";
import type { Language } from "../execute/languages/language.ts";
import type { Host } from "../execute/native/host.ts";
import type { NativeRunner } from "../execute/native/runner.ts";
import { openNativeRunner } from "../execute/native/runner.ts";
import { selfTest } from "../execute/self-test.ts";
import type { GradingContext } from "../grade/context.ts";
import { say } from "../messages/index.ts";
import type { Spec } from "../model/spec.ts";
import { buildHash, hashOfTree } from "../support/build-hash.ts";
import { NO_STORE, openCache, withPrecompiled } from "../support/cache.ts";
import { memoize, once } from "../support/collections.ts";
import { Fault } from "../support/fault.ts";
import { hashOf } from "../support/hash.ts";
import { packageRoot } from "../support/package-root.ts";
import { isWithin } from "../support/paths.ts";
import type { Settings } from "./settings.ts";

/** A grading context that runs programs on this machine. Disposing of it removes their files. */
export interface NativeContext extends GradingContext, Disposable {
  runner: NativeRunner;
}

export interface ContextNeeds {
  /** Paths that programs must not see, besides the assignment's own. */
  secrets?: string[];
  /** The programs are other people's, so they run without the sandbox only on request. */
  isUntrusted?: boolean;
}

/** Every class but the bundled ones is other people's code. */
export const isUntrustedClass = (path: string): boolean =>
  !isWithin(realpathSync(path), join(packageRoot, "fixtures"));

const codeFingerprint = once(() => [buildHash(), hashOfTree(join(packageRoot, "runtime"))]);

function weakProtectionWarning({ protection, runner, obstacle }: Host): string {
  return [
    obstacle
      ? say.machine.noSandboxBecause({ obstacle: obstacle().replace(/\.$/, "") })
      : say.machine.noSandbox(),
    say.runs.protections[protection](),
    ...(runner === "plain" ? [say.machine.plainRunner()] : []),
  ].join(" ");
}

export async function openContext(
  spec: Spec,
  settings: Settings,
  { secrets = [], isUntrusted = false }: ContextNeeds = {},
): Promise<NativeContext> {
  const { sandbox, signal, log } = settings;
  const cache = openCache();
  const own = [spec.folder, spec.archive, spec.reference, spec.fixtures, cache.folder];
  const runner = await openNativeRunner({
    sandbox,
    signal,
    secrets: [...own.filter((path) => path !== undefined), ...(spec.secrets ?? []), ...secrets],
    // The supervisor and the shims are cached even under --no-cache, since they decide no result.
    store: withPrecompiled(cache),
    buildMegabytes: spec.buildLimits.disk,
  });
  const { host } = runner;
  function close(): void {
    host.close();
    cache.close();
  }

  try {
    signal?.throwIfAborted();
    if (isUntrusted && host.obstacle)
      throw new Fault(say.machine.needsSandbox({ obstacle: host.obstacle() }));
    if (host.protection !== "bubblewrap") settings.warn(weakProtectionWarning(host));
  } catch (error) {
    close();
    throw error;
  }
  return {
    spec,
    runner,
    store: settings.cache ? cache : NO_STORE,
    languages: languagesWithFlags(spec),
    fingerprint: hashOf(codeFingerprint(), runner.protection, runner.kind, spec.customLanguages),
    assertToolchainWorks: memoize(async (language: Language) => {
      const problem = await selfTest(runner, language);
      if (problem) throw new Fault(problem);
    }),
    log,
    signal,
    [Symbol.dispose]: close,
  };
}
