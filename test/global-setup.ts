import { chmodSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** One folder for all that the tests write, with a cache that is not the user's. */
export default function setup() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "gabarito-tests-")));
  chmodSync(root, 0o755);
  process.env.GABARITO_TEST_ROOT = root;
  process.env.GABARITO_CACHE_DIR = join(root, "cache");
  return () => rmSync(root, { recursive: true, force: true });
}
