import { writeFileSync } from "node:fs";
import { SCHEMA_FILE, specJsonSchema } from "../src/spec/json-schema.ts";

writeFileSync(SCHEMA_FILE, specJsonSchema());
