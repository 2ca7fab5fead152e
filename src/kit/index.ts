/** `gabarito/kit`: what the code beside a spec may import. Every export here is a promise to keep. */
export { words } from "./text.ts";
export type { Answer, View } from "./view.ts";
