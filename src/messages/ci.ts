/** What the formats for CI services say. */
export const ci = {};
