import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

/** A version manager's `python3` is a script, which every command would run to find the real one. */
function putRealPythonFirst(bin) {
  const python = execFileSync("python3", ["-c", "import sys; print(sys.executable, end='')"]);
  mkdirSync(bin);
  symlinkSync(python, join(bin, "python3"));
  process.env.PATH = bin + delimiter + process.env.PATH;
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
  putRealPythonFirst(join(root, "bin"));
  return () => rmSync(root, { recursive: true, force: true });
}
