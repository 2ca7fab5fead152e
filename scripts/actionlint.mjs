// Finds actionlint for the tests. Debian has no package of it, and conda-forge does.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const PREFIX = fileURLToPath(new URL("../node_modules/.cache/actionlint", import.meta.url));

export const findActionlint = () =>
  ["actionlint", `${PREFIX}/bin/actionlint`].find(
    (command) => spawnSync(command, ["--version"], { stdio: "ignore" }).status === 0,
  );

/** Does nothing where there is no micromamba. */
export function installActionlint() {
  const channel = ["--override-channels", "-c", "conda-forge"];
  spawnSync("micromamba", ["create", "-q", "-y", "-p", PREFIX, ...channel, "actionlint"], {
    stdio: ["ignore", 2, 2],
  });
}
