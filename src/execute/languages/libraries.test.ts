import { expect, test } from "vitest";
import { c } from "./c.ts";
import { javascript } from "./node.ts";
import { python } from "./python.ts";

const source = (text) => [{ path: "a.c", content: Buffer.from(text) }];
const noHeader = (name) => `a.c:1:10: fatal error: ${name}: No such file or directory`;
const noModule = (name) => `ModuleNotFoundError: No module named '${name}'`;

test.each([
  [c, noHeader("cs50.h"), "cs50.h"],
  [c, noHeader("SDL2/SDL.h"), "SDL2/SDL.h"],
  [c, noHeader("studio.h"), undefined],
  [c, noHeader("stdio"), undefined],
  [c, "a.c:1:10: fatal error: 'gmp.h' file not found", "gmp.h"],
  [c, "error: undefined reference to 'initscr'", "ncurses.h"],
  [c, "error: undefined reference to 'main'", undefined],
  [python, noModule("numpy"), "numpy"],
  [python, noModule("funções"), "funções"],
  [python, noModule("maht"), undefined],
  [python, noModule("os.caminho"), undefined],
  [javascript, "Error: Cannot find module 'prompt-sync'", "prompt-sync"],
  [javascript, "Error: Cannot find module './conta'", undefined],
])("%#: the library that a log says is missing", (language, log, name) => {
  expect(language.missingLibrary(log, source("#include <ncurses.h>"))).toBe(name);
});
