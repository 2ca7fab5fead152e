#!/usr/bin/env node
// Runs the bundle of main.ts with V8's compiled code from the last such command. That saves a fifth
// of a `check`, and Node 20 has no setting for it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { buildHash } from "../support/build-hash.ts";
import { openCache, withPrecompiled } from "../support/cache.ts";
import { hashOf } from "../support/hash.ts";
import { importUrl } from "../support/import-url.ts";
import { v8Flags } from "../support/v8-flags.ts";

for (const flag of v8Flags()) setFlagsFromString(flag);

const url = new URL("commands.cjs", import.meta.url);
const cache = openCache();
const key = hashOf("compiled", buildHash(), process.version, process.arch, process.argv[2]);
const cachedData = withPrecompiled(cache).get<Buffer>(key);
const script = new Script(readFileSync(url, "utf8"), { filename: fileURLToPath(url), cachedData });

// By the end, the functions that the command called have been compiled too.
if (!cachedData || script.cachedDataRejected)
  process.once("beforeExit", () => {
    cache.put(key, script.createCachedData());
    cache.close();
  });
script.runInThisContext()(createRequire(url), url.href, importUrl);
