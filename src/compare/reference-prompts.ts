import { isProse } from "../kit/text.ts";
import type { Golden, Span } from "../model/spec.ts";
import { groupBy } from "../support/collections.ts";
import {
  gluedPrompts,
  isCommand,
  isData,
  isMenuItem,
  isRequest,
  isRule,
  leadingPromptsEnd,
  requestAfterStatement,
  shapeOf,
  statesValue,
} from "./prompt-looks.ts";
import type { Segment } from "./segments.ts";
import { constancyIn, type PlayedRun, type Site, sitesOf, withPrompts } from "./sites.ts";

/**
 * Marks the reference's prompts. What is marked is no longer asked of students, so this errs
 * towards leaving text unmarked: a finished line needs more evidence here than in a submission.
 */
export function markReferencePrompts(runs: PlayedRun[]): Golden[] {
  const sites = runs.flatMap(sitesOf);
  const reads = sites.filter(({ asks }) => asks);
  const isConstant = constancyIn(sites);
  const tails = reads.flatMap((site) =>
    site.pieces.slice(-1).filter((piece) => asksByItself(site, piece)),
  );
  const varying = new Set(
    reads.flatMap((site) =>
      site.pieces.filter(({ text }) => !isConstant(site, text)).map(({ text }) => text),
    ),
  );
  const knownShapes = new Set(tails.map(({ text }) => shapeOf(text)));
  const placesOf = groupBy(
    sites.flatMap(({ place, pieces }) => pieces.map(({ text }) => ({ place, text }))),
    ({ text }) => text,
  );
  const opening = new Set(
    reads
      .filter((site) => site.opening)
      .flatMap((site) => site.pieces.filter(({ text }) => isConstant(site, text) && isBanner(text)))
      .map(({ text }) => text),
  );
  const promptsOnOwnLine = reads.some(
    ({ opening: first, pieces }) =>
      first && opening.has(pieces.at(-1)?.text ?? "") && !pieces.at(-1)?.unfinished,
  );

  function asksByItself(site: Site, piece: Segment): boolean {
    if (!piece.unfinished || isData(piece)) return false;
    const isEcho =
      site.place.includes(".") && site.run.transcript.turns[site.turn]?.input?.includes(piece.text);
    return !isEcho && (isRequest(piece) || isConstant(site, piece.text));
  }

  function unfinishedPrompt(site: Site, piece: Segment): Span | undefined {
    const isWhole = isConstant(site, piece.text) || isCommand(piece.text);
    for (const { at, before, prompt, spaced, midWord } of gluedPrompts(piece, knownShapes)) {
      const looksGlued = !spaced && !midWord && /^\p{L}/u.test(prompt);
      const continuesPhrase =
        midWord || (spaced && /^\p{Ll}/u.test(prompt) && /\p{L}$/u.test(before));
      if (looksGlued || !(isWhole || continuesPhrase)) return [at, piece.end];
    }
    const request =
      site.opening || !varying.has(piece.text) ? undefined : requestAfterStatement(piece);
    if (request) return [request.at, piece.end];
    return asksByItself(site, piece) ? [piece.start, piece.end] : undefined;
  }

  function isPromptLine(site: Site, piece: Segment): boolean {
    const { text } = piece;
    if (opening.has(text) || isCommand(text)) return true;
    if (piece !== site.pieces.at(-1) || !isProse(text)) return false;
    const hasOnePlace = placesOf.get(text)?.every(({ place }) => place === site.place) === true;
    return (
      isRequest(piece) ||
      (promptsOnOwnLine && hasOnePlace && isConstant(site, text) && !statesValue(text))
    );
  }

  const prompts = new Map<Segment, Span[]>();
  for (const site of reads) {
    let leadsToRead = true;
    for (const piece of site.pieces.toReversed()) {
      const standsAnywhere = opening.has(piece.text) && (site.opening || isMenuItem(piece.text));
      const isWholeLine: boolean =
        !piece.unfinished && (standsAnywhere || (leadsToRead && isPromptLine(site, piece)));
      const span: Span | undefined = piece.unfinished
        ? unfinishedPrompt(site, piece)
        : isWholeLine
          ? [piece.start, piece.end]
          : undefined;
      if (span) prompts.set(piece, [span]);
      leadsToRead &&= span?.[0] === piece.start;
    }
  }

  // Where most reads have a prompt on a line of its own, so have those in a branch taken only once.
  const lastLines = reads.filter((site) => !site.opening).map(({ pieces }) => pieces.at(-1));
  const prompted = lastLines.filter((piece) => piece && prompts.has(piece));
  if (promptsOnOwnLine && 2 * prompted.length >= lastLines.length)
    for (const piece of lastLines)
      if (piece && !prompts.has(piece) && isProse(piece.text) && !/\d/.test(piece.text))
        prompts.set(piece, [[piece.start, piece.end]]);

  // A line that is an answer anywhere, if only with other numbers, is an answer everywhere.
  const answers = sites.flatMap(({ pieces }) => pieces.filter((piece) => !prompts.has(piece)));
  const answerShapes = new Set(answers.map(({ text }) => shapeOf(text)));
  for (const piece of prompts.keys())
    if (!piece.unfinished && !isCommand(piece.text) && answerShapes.has(shapeOf(piece.text)))
      prompts.delete(piece);

  // The turn that takes many lines at once shows no reads, so there prompts are known by their text.
  const known = [...new Set(tails.map(({ text }) => text))];
  for (const { run, turn, pieces } of sites) {
    if (!run.transcript.turns[turn]?.input?.includes("\n")) continue;
    for (const piece of pieces) {
      const isKnownLine = opening.has(piece.text) && !statesValue(piece.text) && isRequest(piece);
      const end = isKnownLine ? piece.end : leadingPromptsEnd(piece, known, () => false);
      if (end > piece.start && !prompts.has(piece)) prompts.set(piece, [[piece.start, end]]);
    }
  }
  return withPrompts(runs, sites, (piece) => prompts.get(piece) ?? []);
}

/** Greetings, menus and instructions, as opposed to a first board or a starting value. */
const isBanner = (text: string): boolean =>
  isRule(text) ||
  isMenuItem(text) ||
  isRequest({ text, unfinished: false }) ||
  (isProse(text) && !statesValue(text));
