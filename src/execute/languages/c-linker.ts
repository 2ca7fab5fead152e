/** Linking is much of the build of a small program. These flags make it quicker on Linux. */
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { memoize } from "../../support/collections.ts";

/** Debian and its descendants name GCC in this way, and their gold knows the system's folders. */
const DEBIAN_GCC = /^\/usr\/bin\/(\w+-linux-gnu)-g(?:cc|\+\+)-(\d+)$/;

const hasGold = memoize((compiler: string) => existsSync(join(dirname(compiler), "ld.gold")));

/** The folder of the compiler's own libraries, if it is Debian's. */
const debianLibraries = memoize((compiler: string): string | undefined => {
  const [, target, version] = DEBIAN_GCC.exec(realpathSync(compiler)) ?? [];
  return target && `/usr/lib/gcc/${target}/${version}`;
});

/**
 * Gold links in two thirds of the usual time, and sooner still if it maps only what it needs.
 * gold.specs saves another third. It is only for a plain build, because a flag such as `-flto` or
 * `-m32` needs what it leaves out.
 */
export function quickLinker(compiler: string, shim: string, isPlain: boolean): string[] {
  if (!hasGold(compiler)) return [];
  const libraries = isPlain && debianLibraries(compiler);
  return [
    ...(libraries ? [`-specs=${shim}/gold.specs`, `-L${libraries}`] : ["-fuse-ld=gold"]),
    "-Wl,--no-map-whole-files",
  ];
}
