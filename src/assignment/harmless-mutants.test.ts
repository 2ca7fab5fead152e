import { expect, test } from "vitest";
import { readHarmlessEntries } from "./harmless-mutants.ts";
import { loadSpec } from "./load.ts";
import { bundledIds, locateAssignment } from "./locate.ts";
import { loadReference } from "./reference.ts";

test.each(bundledIds())(
  "the `harmless` entries of %s are for its current reference",
  async (id) => {
    const { spec } = await loadSpec(await locateAssignment(id));
    expect(readHarmlessEntries(spec, (await loadReference(spec)).hash).length).toBeGreaterThan(0);
  },
);
