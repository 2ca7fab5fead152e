import { writeFileSync } from "node:fs";
import { SCHEMA_FILE, specJsonSchema } from "../src/assignment/json-schema.ts";

writeFileSync(SCHEMA_FILE, specJsonSchema());
