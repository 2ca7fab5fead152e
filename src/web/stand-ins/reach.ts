/** Without a parser, no line can be ruled out. */
export const reachIn = async () => () => "maybe";
