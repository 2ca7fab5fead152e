const { writeSync } = require("node:fs");

/**
 * Leaves a mark in the output, for src/execute/shim-events.ts.
 * @param {"s" | "r" | "d" | "f"} kind
 */
exports.mark = (kind, value = 0) => {
  const text = `\x1b_g${kind}${Math.round(value)}\x1b\\`;
  for (;;) {
    try {
      return writeSync(1, text);
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
};
