import { expect, test } from "vitest";
import { shortageIn } from "./machine-faults.ts";

test.each([
  ["collect2: fatal error: ld terminated with signal 7 [Bus error]", true],
  ["gcc: internal compiler error: Bus error signal terminated program ld.gold", true],
  ["gcc: fatal error: Killed signal terminated program cc1", true],
  ["ld.gold: fatal error: program.out: No space left on device", true],
  ["a.c:3: error: undefined reference to 'soma'", false],
])("whether the machine is to blame for %j", (line, isShortage) => {
  expect(shortageIn(`a.c: In function 'main':\n${line}\n`)).toBe(isShortage ? line : undefined);
});
