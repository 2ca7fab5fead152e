import { readTree } from "../../support/files.ts";
import { emptyFolder } from "../../support/temporary.ts";
import type { RunSetting } from "../languages/language.ts";
import { type Builder, buildWith, warningsWith } from "../process/build.ts";
import { environmentFor, settingOf } from "../process/environment.ts";
import { endingOf, messagesOf } from "../process/raw-run.ts";
import type { BuildRequest } from "../runner.ts";
import type { BuildSlot } from "./build-pool.ts";
import { assertRoomIn } from "./disk.ts";
import type { Host } from "./host.ts";
import { writeFiles } from "./write-files.ts";

/** The compiler and the linker are a little quicker if their heap grows in large steps and pages. */
const LARGE_HEAP = { MALLOC_TOP_PAD_: String(16 << 20), GLIBC_TUNABLES: "glibc.malloc.hugetlb=1" };

const builderIn = ({ folder, session }: BuildSlot, setting: RunSetting): Builder => ({
  setting,
  async run(argv, files) {
    const { limits } = setting;
    emptyFolder(folder);
    writeFiles(folder, files);
    const run = await session.run({
      argv,
      env: { ...environmentFor(setting), ...LARGE_HEAP },
      directory: setting.program,
      limits,
      feeds: [],
      atEnd: "close",
      batchInput: true,
    });
    const log = messagesOf(Buffer.concat([run.stderr, ...run.chunks]), session.paths);
    return { ending: endingOf(run, { argv, limits }), log, files: () => readTree(folder) };
  },
  assertSound: () => assertRoomIn(folder),
});

async function withBuilder<Result>(
  host: Host,
  { program: { language }, limits }: BuildRequest,
  use: (builder: Builder) => Promise<Result>,
): Promise<Result> {
  const [toolchain] = await Promise.all([host.toolchain(language), host.installShim(language)]);
  const needs = { language, mounts: toolchain.mounts, diskMegabytes: limits.disk };
  return host.buildPool.use(needs, (slot) =>
    use(builderIn(slot, settingOf(slot.session.paths, toolchain, limits))),
  );
}

export const build = (host: Host, request: BuildRequest) =>
  withBuilder(host, request, (builder) => buildWith(builder, request));

export const warnings = (host: Host, request: BuildRequest) =>
  withBuilder(host, request, (builder) => warningsWith(builder, request.program));
