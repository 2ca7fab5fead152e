/** A fault of the spec, the command line or the machine, with a message for whoever can mend it. */
export class Fault extends Error {}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
