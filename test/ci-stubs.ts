import { chmodSync, existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { folder, read } from "./support.ts";

const HOST_CHANGING = { "apt-get": "", sudo: "", sysctl: "", curl: "", npm: "", git: "" };

/** As bubblewrap fails where user namespaces are forbidden. */
export const FORBIDDEN_BWRAP = 'echo "bwrap: setting up uid map: Permission denied" >&2; exit 1';

/** A PATH on which whatever would change the host or use the network only logs its arguments. */
export function stubs(bodies = {}) {
  const root = folder();
  const log = join(root, "calls");
  const scripts = Object.entries({ ...HOST_CHANGING, ...bodies }).map(([name, body]) => [
    name,
    `#!/bin/bash\n${name === "bwrap" ? "" : `echo "${name} $*" >>'${log}'`}\n${body}\n`,
  ]);
  const bin = folder(Object.fromEntries(scripts));
  for (const [name] of scripts) chmodSync(join(bin, name), 0o755);
  return {
    bin,
    PATH: bin + delimiter + process.env.PATH,
    calls: () => (existsSync(log) ? read(log) : ""),
  };
}
