// Finds or installs actionlint for the tests. It comes from conda-forge, as Debian lacks it.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const PREFIX = fileURLToPath(new URL("../node_modules/.cache/actionlint", import.meta.url));

export const findActionlint = () =>
  ["actionlint", `${PREFIX}/bin/actionlint`].find(
    (command) => spawnSync(command, ["--version"], { stdio: "ignore" }).status === 0,
  );

/** Does nothing if micromamba is not installed. */
export function installActionlint() {
  const channel = ["--override-channels", "-c", "conda-forge"];
  spawnSync("micromamba", ["create", "-q", "-y", "-p", PREFIX, ...channel, "actionlint"], {
    stdio: ["ignore", 2, 2],
  });
}
