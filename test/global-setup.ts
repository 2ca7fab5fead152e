import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";

/** A version manager's `python3` is a script, which every command would run to find the real one. */
function putRealPythonFirst() {
  const python = execFileSync("python3", ["-c", "import sys; print(sys.executable, end='')"]);
  const folders = process.env.PATH.split(delimiter);
  const first = folders.findIndex((folder) => existsSync(join(folder, "python3")));
  process.env.PATH = folders.toSpliced(first, 0, dirname(String(python))).join(delimiter);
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
  putRealPythonFirst();
  return () => rmSync(root, { recursive: true, force: true });
}
