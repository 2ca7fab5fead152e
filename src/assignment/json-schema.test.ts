import { readdirSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { ROOT, read } from "../../test/support.ts";
import { SCHEMA_FILE, specJsonSchema } from "./json-schema.ts";

const accepts = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(specJsonSchema()));

test("the published schema is the validator's", () => {
  expect(read(ROOT, SCHEMA_FILE)).toBe(specJsonSchema());
});

test("it accepts the bundled specs, and every shorthand", () => {
  const bundled = readdirSync(join(ROOT, "specs")).map((id) =>
    read(ROOT, "specs", id, "spec.yaml"),
  );
  const short =
    "title: 1\nview: words\nscenarios: { ação: , b: { args: 3, stdin: [1, true], view: { name: numbers } } }";
  for (const text of [...bundled, short]) expect(accepts(parse(text)) || accepts.errors).toBe(true);
});

test.each([
  "scenarios: {}",
  "title: x\nscenarios: { a: { stdim: [] } }",
  "title: x\nlimits: { cpu: -1 }",
])("it marks %j", (text) => {
  expect(accepts(parse(text))).toBe(false);
});
