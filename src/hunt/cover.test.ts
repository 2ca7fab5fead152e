import { expect, test } from "vitest";
import { fewestCovering } from "./cover.ts";

test.each([
  [{ large: "bcde", left: "abc", right: "def" }, ["left", "right"]],
  [{ first: "a", second: "a", none: "" }, ["first"]],
  [{ a: "a", b: "b" }, ["a", "b"]],
  [{}, []],
])("the fewest of %j are %j", (sets, fewest) => {
  expect(
    fewestCovering(new Map(Object.entries(sets).map(([key, items]) => [key, new Set(items)]))),
  ).toEqual(fewest);
});
