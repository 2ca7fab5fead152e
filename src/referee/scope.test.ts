import { expect, test } from "vitest";
import { api, folder, SOMA, specFolder } from "../../test/support.ts";
import { writePack } from "../api/pack.ts";
import { defaultSettings } from "../api/settings.ts";

const { check, record } = api;

// The second id is computed, so no search of the source could find it.
const REFEREE = `export default async (match) => {
  const { opening } = await match.start({ id: "g" });
  opening.confirm("jogo");
  match.overrule(["so", "ma"].join(""));
  opening.confirm(["so", "ma"].join(""));
};`;

async function declaring(referee) {
  const root = specFolder(
    {
      referee,
      rubric: { soma: { points: 4 }, sinal: { points: 4 }, jogo: { points: 2, referee: true } },
      scenarios: {
        a: { stdin: ["2 2"], criteria: ["soma"] },
        b: { stdin: ["-4 1"], criteria: ["sinal"] },
      },
    },
    { ...SOMA.files, "referee.ts": REFEREE },
  );
  await record(root);
  return root;
}

test.each([
  [undefined, ["soma", "sinal", "jogo"], true],
  [{ criteria: ["soma"] }, ["soma", "jogo"], true],
  [{ criteria: [], overrules: false }, ["jogo"], undefined],
])(
  "without its referee, a pack withholds what %j allows",
  async (referee, withheld, overruling) => {
    const options = { ...defaultSettings(), for: "students", referee: false, out: folder() };
    const { contents } = await writePack(await declaring(referee), options);
    expect([contents.withheld, contents.overruling]).toEqual([withheld, overruling]);
  },
);

test.each([
  [{ criteria: ["soma"] }, 10, undefined],
  [{ criteria: ["sinal"] }, null, expect.stringMatching(/"soma".*referee\.criteria/)],
  [{ overrules: false }, null, expect.stringMatching(/"soma".*referee\.overrules/)],
])("a referee is held to %j", async (referee, grade, error) => {
  const result = await check(await declaring(referee), folder(SOMA.files));
  expect([result.grade, result.error]).toEqual([grade, error]);
});

test("a declaration must name real criteria", async () => {
  await expect(declaring({ criteria: ["some"] })).rejects.toThrow(
    /spec\.yaml:\d+.*"some".*"soma"/s,
  );
});
