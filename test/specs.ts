import { specFrom } from "../src/assignment/spec.ts";

/** A spec from the data that its YAML would hold. It names no file. */
export function inMemorySpec(data) {
  const file = {
    data: { title: "Test", handout: [], ...data },
    keysInOrder: ([key]) => Object.keys(data[key] ?? {}),
    refuse(problems) {
      throw new Error(problems.map(({ message }) => message).join("\n"));
    },
  };
  return specFrom(
    file,
    { folder: "test", name: "test" },
    { languages: [], customViews: [], hasReferee: false },
  );
}
