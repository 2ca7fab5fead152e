import { calling } from "../calls/calling.ts";
import { assembled } from "../course-code/assemble.ts";
import { buildAssembled } from "../course-code/missing.ts";
import type { Runner } from "../runner.ts";
import { build, warnings } from "./build.ts";
import { canSeeWaits, openExecutable } from "./executable.ts";
import type { Host, HostOptions } from "./host.ts";
import { openHost } from "./host.ts";

/** Runs programs as processes of this machine, under the best protection that works on it. */
export interface NativeRunner extends Runner {
  host: Host;
}

export async function openNativeRunner(options: HostOptions): Promise<NativeRunner> {
  const host = await openHost(options);
  return {
    host,
    kind: host.runner,
    protection: host.protection,
    fingerprint: async (language) => (await host.toolchain(language)).fingerprint,
    canSeeWaits: (language) => canSeeWaits(host, language),
    build: (request) =>
      buildAssembled(request.program, (program) =>
        build(host, { ...request, program: calling(program) }),
      ),
    warnings: (request) => warnings(host, { ...request, program: assembled(request.program) }),
    load: (program, built, loading) =>
      openExecutable(host, calling(assembled(program)), built, loading),
  };
}
