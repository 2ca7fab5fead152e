import { chmodSync, existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

/** The system's Python starts sooner than a version manager's, and a sandbox shows it anyway. */
function putSystemPythonFirst() {
  const folders = process.env.PATH.split(delimiter);
  const others = folders.filter((one) => one !== "/usr/bin" && existsSync(join(one, "python3")));
  const rest = folders.filter((one) => !others.includes(one));
  process.env.PATH = [...rest, ...others].join(delimiter);
}

/** One folder for all that the tests write, with a cache that is not the user's. */
export default function setup() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "gabarito-tests-")));
  chmodSync(root, 0o755);
  process.env.GABARITO_TEST_ROOT = root;
  process.env.GABARITO_CACHE_DIR = join(root, "cache");
  // Under a real GitHub job these name the job's own files.
  for (const name of ["GITHUB_STEP_SUMMARY", "GITHUB_OUTPUT", "GITHUB_WORKSPACE"])
    delete process.env[name];
  // Large blocks then go back to the system. Starting a sandbox takes longer the more a worker holds.
  process.env.MALLOC_MMAP_THRESHOLD_ = String(128 * 1024);
  putSystemPythonFirst();
  return () => rmSync(root, { recursive: true, force: true });
}
