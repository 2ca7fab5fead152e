import { isProse } from "../kit/text.ts";
import type { Golden, Span } from "../model/spec.ts";
import { groupBy, memoize } from "../support/collections.ts";
import {
  gluedPrompts,
  isComplaint,
  isData,
  isMenuItem,
  isRequest,
  isRule,
  leadingPromptsEnd,
  requestAfterStatement,
  shapeOf,
} from "./prompt-looks.ts";
import type { Segment } from "./segments.ts";
import { constancyIn, type PlayedRun, type Site, sitesOf, withPrompts } from "./sites.ts";

export interface AnswerKey {
  /** Whether a text is one of the goldens' answers, in any scenario and with any numbers. */
  isAnswer(text: string): boolean;
  /** The reference's prompts, which are prompts in a submission too. */
  prompts: Pick<Segment, "text" | "unfinished">[];
}

const whole = (piece: Segment): Span[] => [[piece.start, piece.end]];

/** Learns a submission's prompts across all of its runs, and marks them. */
export function markStudentPrompts(runs: PlayedRun[], key: AnswerKey): Golden[] {
  const sites = runs.flatMap(sitesOf);
  const reads = sites.filter(({ asks }) => asks);
  const isConstant = constancyIn(sites);
  const isAnswer = memoize(key.isAnswer);
  const lasts = reads.flatMap((site) => site.pieces.slice(-1).map((piece) => ({ site, piece })));
  const byText = groupBy(lasts, ({ piece }) => piece.text);
  const byPlaceAndShape = groupBy(
    lasts,
    ({ site, piece }) => `${site.place} ${shapeOf(piece.text)}`,
  );
  const promptsEveryRead =
    lasts.length === reads.length && lasts.every(({ piece }) => !isAnswer(piece.text));
  const promptsFirstRead = lasts.some(({ site, piece }) => site.opening && !isAnswer(piece.text));
  const varyingShapes = new Set(
    [...byPlaceAndShape.values()]
      .filter((group) => group.some(({ piece }) => piece.text !== group[0].piece.text))
      .map(([{ piece }]) => shapeOf(piece.text)),
  );

  const runsAt = groupBy(reads, ({ place }) => place);
  const sitesWith = groupBy(
    reads.flatMap((site) => site.pieces.map(({ text }) => ({ site, text }))),
    ({ text }) => text,
  );
  const ignoresInput = memoize((text: string) =>
    (sitesWith.get(text) ?? []).every(
      ({ site }) => isConstant(site, text) || runsAt.get(site.place)?.length === 1,
    ),
  );
  const isRegular = (site: Site, text: string) => isConstant(site, text) && ignoresInput(text);

  /** For the last thing printed before a read. */
  function asks(site: Site, piece: Segment): boolean {
    const { text } = piece;
    if (site.opening && isConstant(site, text)) return !isAnswer(text);
    if (isData(piece)) return false;
    if (isRequest(piece))
      return !isAnswer(text) || (piece.unfinished && key.prompts.some((own) => own.text === text));
    if (isAnswer(text) || isComplaint(text)) return false;
    if (piece.unfinished ? isConstant(site, text) : promptsFirstRead && isRegular(site, text))
      return true;
    if (piece.unfinished && promptsFirstRead && !site.place.includes(".")) return true;
    if (varyingShapes.has(shapeOf(text))) return false;
    return (
      promptsEveryRead ||
      (piece.unfinished && promptsFirstRead && (byText.get(text)?.length ?? 0) > 1)
    );
  }

  const asking = new Set(
    lasts.filter(({ site, piece }) => asks(site, piece)).map(({ piece }) => piece),
  );
  const knownShapes = new Set([...asking].map(({ text }) => shapeOf(text)));
  const known = new Set([...asking, ...key.prompts].map(({ text }) => text));
  for (const site of reads) {
    if (!asking.has(site.pieces.at(-1) as Segment) && !site.opening) continue;
    // A bare ">" leaves the asking to the line above it.
    const isBare = !isProse(site.pieces.at(-1)?.text ?? "");
    for (const piece of site.pieces.slice(0, -1).reverse()) {
      const { text } = piece;
      const leadsToRead =
        !isComplaint(text) &&
        (known.has(text) ||
          isMenuItem(text) ||
          isRule(text) ||
          (isProse(text) && isRequest(piece)));
      if (
        !isAnswer(text) &&
        (leadsToRead ||
          (site.opening
            ? isConstant(site, text)
            : isBare && isProse(text) && !isComplaint(text) && isRegular(site, text)))
      )
        known.add(text);
      else if (!site.opening) break;
    }
  }
  const unfinished = [...asking, ...key.prompts]
    .filter((piece) => piece.unfinished)
    .map(({ text }) => text);
  const leading = [...new Set(unfinished)].sort((a, b) => b.length - a.length);

  const gluedAt = new Map<string, number | undefined>();
  function answerThenPrompt(piece: Segment): Span[] | undefined {
    if (!gluedAt.has(piece.raw)) {
      const glued = [...gluedPrompts(piece, knownShapes), requestAfterStatement(piece)].find(
        (cut) => cut && isAnswer(cut.before),
      );
      gluedAt.set(piece.raw, glued && glued.at - piece.start);
    }
    const at = gluedAt.get(piece.raw);
    return at === undefined ? undefined : [[piece.start + at, piece.end]];
  }

  return withPrompts(runs, sites, (piece, site) => {
    const isLast = site.asks && piece === site.pieces.at(-1);
    const glued = isLast && !site.opening ? answerThenPrompt(piece) : undefined;
    if (glued) return glued;
    if (asking.has(piece)) return whole(piece);
    if (known.has(piece.text)) return isAnswer(piece.text) ? [] : whole(piece);
    if (!leading.some((prompt) => piece.text.startsWith(prompt))) return [];
    const end = leadingPromptsEnd(piece, leading, isAnswer);
    return end > piece.start ? [[piece.start, end]] : [];
  });
}
