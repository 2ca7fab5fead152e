import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { SEEDED } from "../../test/support.ts";
import { withScenario } from "./new-scenario.ts";

const LAYOUTS = [
  "# a\nscenarios:\n    um:   {stdin: [007]} # b\n    # c\n\n# d\ntitle: x",
  "# a\nscenarios:\n  um:\n    stdin: |\n      1\n\n      # b\n# c\n# d\n",
  "# a\nscenarios:\n  um: # b\n# c\n# d\n",
  "# a\n# b\nscenarios: { um: {} } # c\n# d\n",
  "# a\n# b\n# c\ntitle: x # d\n",
];

test.each(LAYOUTS)("any game is added to %j, and the rest stays", (text) => {
  const line = fc.string({ unit: fc.constantFrom(..." \t#:,\"'\\[{0é\x1b-"), maxLength: 6 });
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 40 }), (lines) => {
      const edited = withScenario(text, { id: "007", criteria: [], args: lines, stdin: lines });
      expect(parse(edited).scenarios).toEqual({
        ...parse(text).scenarios,
        "007": { args: lines, stdin: lines },
      });
      for (const comment of "abcd") expect(edited).toContain(`# ${comment}`);
    }),
    { ...SEEDED, numRuns: 30 },
  );
});
