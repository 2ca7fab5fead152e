const { writeSync } = require("node:fs");

/**
 * Writes an event into stdout, for src/execute/shim-events.ts to read.
 * @param {"s" | "r" | "d" | "f"} kind
 */
exports.emitEvent = (kind, value = 0) => {
  const text = `\x1b_g${kind}${Math.round(value)}\x1b\\`;
  for (;;) {
    try {
      return writeSync(1, text);
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
};
