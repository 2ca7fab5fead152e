// Node loads this before every JavaScript and TypeScript submission.
require("./clock.cjs");
require("./readline.cjs");
if (process.env.GABARITO_READ_EVENTS) require("./read-events.cjs");
if ("GABARITO_DRAWS" in process.env) require("./draws.cjs");
require("node:module").syncBuiltinESMExports();
