import { setImmediate } from "node:timers/promises";
import { compileRuntime } from "../execute/native/modes.ts";
import { openCache } from "../support/cache.ts";

/**
 * The first command on a machine has to compile parts of the runtime. This returns once the
 * compilers have started, so that the command can load while they work.
 */
export async function startCompilingRuntime(): Promise<void> {
  const cache = openCache();
  // Whatever needs a part reports why it could not be compiled.
  void Promise.allSettled([compileRuntime(cache)]).then(cache.close);
  await setImmediate();
}
