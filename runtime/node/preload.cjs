// Loaded before every JavaScript and TypeScript submission.
require("./clock.cjs");
require("./readline.cjs");
if (process.env.GABARITO_MARK_READS) require("./marked-input.cjs");
require("node:module").syncBuiltinESMExports();
