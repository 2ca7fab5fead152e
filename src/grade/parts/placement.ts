import type { Candidate } from "./candidates.ts";

/** A part, as a thing that files can be tried on. The answers are remembered. */
export interface Exercise {
  id: string;
  /** It tests functions, and one file may hold those of several parts. */
  sharesFiles: boolean;
  /** How much a file looks meant for it, without running anything. It decides only the order. */
  resemblance(candidate: Candidate): number;
  /** Whether the file has something by a name that the part calls. */
  isCalledIn(candidate: Candidate): boolean;
  /** Whether the file seems to read input, as a whole program does. */
  seemsToRead(candidate: Candidate): boolean;
  /** Runs one scenario. */
  isPromising(candidate: Candidate): Promise<boolean>;
  /** The share of the part that the best of the files does, from 0 to 1. */
  fit(candidates: Candidate[]): Promise<number>;
  grade(candidates: Candidate[]): Promise<Attempt>;
}

export interface Attempt {
  earned: number;
  isPerfect: boolean;
  /** Whether the graded program has this file in it. */
  uses(candidate: Candidate): boolean;
}

export interface Placement {
  /** The part is graded on the best of these. It has no program if there are none. */
  candidates: Candidate[];
  /** Files that a person must look at before this part's points are final. */
  doubts: { candidate: Candidate; why: "unplaced" | "misnamed" }[];
}

export interface Placements {
  byPart: Map<Exercise, Placement>;
  /** The files that were given to no part, or only as a guess. */
  unplaced: Candidate[];
}

const HALF = 0.5;

interface Choice {
  candidates: Candidate[];
  attempt: Attempt;
  fit: number;
}

/** Which files each part has so far. */
class Placing {
  readonly chosen = new Map<Exercise, Choice>();
  readonly doubts: (Placement["doubts"][number] & { part: Exercise; fit: number })[] = [];
  readonly parts: Exercise[];
  readonly candidates: Candidate[];

  constructor(parts: Exercise[], candidates: Candidate[]) {
    this.parts = parts;
    this.candidates = candidates;
  }

  async choiceOf(part: Exercise, candidates: Candidate[]): Promise<Choice> {
    const attempt = await part.grade(candidates);
    return { candidates, attempt, fit: attempt.isPerfect ? 1 : await part.fit(candidates) };
  }

  async give(part: Exercise, candidates: Candidate[]): Promise<void> {
    if (candidates.length === 0) this.chosen.delete(part);
    else this.chosen.set(part, await this.choiceOf(part, candidates));
  }

  fitIn = (part: Exercise): number => this.chosen.get(part)?.fit ?? 0;
  isPassed = (part: Exercise): boolean => this.fitIn(part) === 1;
  users = (candidate: Candidate): Exercise[] =>
    this.parts.filter((part) => this.chosen.get(part)?.attempt.uses(candidate));
  passesSome = (candidate: Candidate): boolean => this.users(candidate).some(this.isPassed);
  namedFor = (part: Exercise): Candidate[] => this.candidates.filter((one) => isNamed(one, part));
  homesOf = (candidate: Candidate): Exercise[] =>
    this.parts.filter((one) => isNamed(candidate, one));
}

export const isNamed = (candidate: Candidate, part: Exercise): boolean =>
  candidate.named.includes(part.id) &&
  (part.sharesFiles || !candidate.isModule || !candidate.isByTitle);

const mayServe = (candidate: Candidate, part: Exercise): boolean =>
  part.sharesFiles || !candidate.isModule;

/** The fit, unless one scenario already says that the file is for something else. */
const quickFit = async (part: Exercise, candidate: Candidate): Promise<number> =>
  (await part.isPromising(candidate)) ? part.fit([candidate]) : 0;

/** Gives a part to any file that passes all of it and earns more than the part's own. */
async function findWinners(placing: Placing): Promise<void> {
  const { parts, candidates, chosen } = placing;
  const pairs = parts
    .filter((part) => !chosen.get(part)?.attempt.isPerfect)
    .flatMap((part) =>
      candidates
        .filter((candidate) => !isNamed(candidate, part) && mayServe(candidate, part))
        .map((candidate) => ({ part, candidate, resemblance: part.resemblance(candidate) })),
    )
    .sort((a, b) => b.resemblance - a.resemblance);
  // A file that already passes one part is tried last, and never in place of a part's own.
  for (const triesPlaced of [false, true])
    for (const { part, candidate } of pairs) {
      const before = chosen.get(part);
      const isWanted = triesPlaced && placing.namedFor(part).length === 0;
      if (before?.attempt.isPerfect || (placing.passesSome(candidate) && !isWanted)) continue;
      if (!(await part.isPromising(candidate))) continue;
      const choice = await placing.choiceOf(part, [candidate]);
      const gain = choice.attempt.earned - (before?.attempt.earned ?? 0);
      if (choice.fit === 1 && (gain > 0 || (gain === 0 && !placing.isPassed(part))))
        chosen.set(part, choice);
    }
}

/** Takes from each part the files that bear its name, but turned out to pass another. */
async function dropMisnamed(placing: Placing): Promise<void> {
  for (const [part, { candidates }] of [...placing.chosen]) {
    if (placing.isPassed(part) || part.sharesFiles) continue;
    const moved = candidates.filter((one) => !one.isModule && placing.passesSome(one));
    const [candidate] = moved;
    if (!candidate) continue;
    // An exercise may extend an earlier one, so the file may really be meant for both.
    const fit = await part.fit(moved);
    if (fit <= HALF)
      await placing.give(
        part,
        candidates.filter((one) => !moved.includes(one)),
      );
    if (fit > placing.fitIn(part) || fit > HALF)
      placing.doubts.push({ part, candidate, fit, why: "unplaced" });
  }
}

/** Looks at the files that do nothing of the part that they are named after. */
async function questionNames(placing: Placing): Promise<void> {
  const { parts, chosen } = placing;
  const lost = parts.filter((part) => placing.fitIn(part) === 0);
  const ownOf = (part: Exercise) =>
    chosen.get(part)?.candidates.find((one) => placing.users(one).includes(part));
  for (const home of lost)
    for (const part of lost) {
      const [candidate, other] = [ownOf(home), ownOf(part)];
      if (!candidate || placing.fitIn(home) + placing.fitIn(part) > 0 || part === home) continue;
      if (placing.passesSome(candidate)) continue;
      const fit = other ? await quickFit(part, candidate) : await part.fit([candidate]);
      if (fit >= HALF && other && (await home.fit([other])) >= HALF) {
        await placing.give(part, [candidate]);
        await placing.give(home, [other]);
      } else if (fit > HALF) placing.doubts.push({ part, candidate, fit, why: "misnamed" });
    }
}

/** Gives a part that tests functions the file that has the most of them right. */
async function shareFiles(placing: Placing): Promise<void> {
  for (const part of placing.parts.filter((one) => one.sharesFiles && !placing.isPassed(one)))
    for (const candidate of placing.candidates) {
      if (isNamed(candidate, part) || !part.isCalledIn(candidate)) continue;
      const isBetter = (await part.fit([candidate])) > placing.fitIn(part);
      if (isBetter || !placing.chosen.has(part)) await placing.give(part, [candidate]);
    }
}

/** Gives each file that is left to the part that it does the most of. Returns those in doubt. */
async function placeByFit(placing: Placing): Promise<Candidate[]> {
  const { parts, chosen } = placing;
  if (parts.every(placing.isPassed)) return [];
  // A second file with a part's name is a draft, unless a file with another name took that part.
  const isDisplaced = (home: Exercise) =>
    chosen.get(home)?.candidates.some((one) => !isNamed(one, home) && one.named.length > 0);
  const left = placing.candidates.filter(
    (one) =>
      !one.isModule && placing.users(one).length === 0 && placing.homesOf(one).every(isDisplaced),
  );
  const tried: { candidate: Candidate; best: number; fits: Map<Exercise, number> }[] = [];
  for (const candidate of left) {
    const fits = new Map<Exercise, number>();
    for (const part of parts)
      fits.set(
        part,
        await (placing.isPassed(part) ? quickFit(part, candidate) : part.fit([candidate])),
      );
    tried.push({ candidate, fits, best: Math.max(...fits.values()) });
  }

  const unplaced: Candidate[] = [];
  for (const { candidate, fits, best } of tried.sort((a, b) => b.best - a.best)) {
    const fitIn = (part: Exercise) => fits.get(part) ?? 0;
    const empty = parts.filter((part) => !chosen.has(part));
    const homes = parts
      .filter((part) => best > 0 && fitIn(part) === best)
      .sort(
        (a, b) =>
          Number(chosen.has(a)) - Number(chosen.has(b)) ||
          b.resemblance(candidate) - a.resemblance(candidate),
      );
    const [home] = homes;
    const isSure = best >= HALF && homes.length === 1 && !candidate.isForeign;
    if (home && !chosen.has(home) && !candidate.isForeign) {
      await placing.give(home, [candidate]);
      if (isSure) continue;
      placing.doubts.push({ part: home, candidate, fit: best, why: "unplaced" });
    } else if (home && isSure && best > placing.fitIn(home)) {
      const choice = await placing.choiceOf(home, [candidate]);
      if (choice.attempt.earned > (chosen.get(home)?.attempt.earned ?? 0)) {
        chosen.set(home, choice);
        continue;
      }
    } else if (best === 1 && empty.every((part) => fitIn(part) <= HALF)) continue;
    unplaced.push(candidate);
  }
  return unplaced;
}

/** Runs a file that does nothing of any part as the part that it seems left for, to show why. */
async function guess(placing: Placing, unplaced: Candidate[]): Promise<void> {
  for (const candidate of unplaced) {
    if (candidate.isForeign || placing.users(candidate).length > 0) continue;
    const empty = placing.parts.filter((part) => !placing.chosen.has(part));
    const hinted = empty.filter(({ id }) => candidate.hinted.includes(id));
    const [part, another] = hinted.length > 0 || unplaced.length > 1 ? hinted : empty;
    if (!part || another) continue;
    let doesSome = false;
    for (const one of placing.parts) doesSome ||= (await quickFit(one, candidate)) > 0;
    if (doesSome || (await part.fit([candidate])) > 0) continue;
    await placing.give(part, [candidate]);
    placing.doubts.push({ part, candidate, fit: 0, why: "unplaced" });
  }
}

/** One file, such as a notebook, may hold a whole list, of which only the functions can be told apart. */
function doubtWholeLists(placing: Placing): void {
  const empty = placing.parts.filter((part) => !part.sharesFiles && !placing.chosen.has(part));
  for (const candidate of placing.candidates.filter(({ named }) => named.length === 0)) {
    const users = placing.users(candidate);
    if (users.length === 0 || !users.every(({ sharesFiles }) => sharesFiles)) continue;
    for (const part of empty.filter((one) => one.seemsToRead(candidate)))
      placing.doubts.push({ part, candidate, fit: 0, why: "unplaced" });
  }
}

/** Decides which files answer which part. docs/lists.md gives the rules. */
export async function place(parts: Exercise[], candidates: Candidate[]): Promise<Placements> {
  const placing = new Placing(parts, candidates);
  for (const part of parts) await placing.give(part, placing.namedFor(part));
  await findWinners(placing);
  await dropMisnamed(placing);
  await shareFiles(placing);
  const unplaced = await placeByFit(placing);
  await questionNames(placing);
  await guess(placing, unplaced);
  doubtWholeLists(placing);
  const placementOf = (part: Exercise): Placement => ({
    candidates: placing.chosen.get(part)?.candidates ?? [],
    // A file raises no doubt once the part has a better one.
    doubts: placing.doubts.filter((one) => one.part === part && one.fit >= placing.fitIn(part)),
  });
  return { byPart: new Map(parts.map((part) => [part, placementOf(part)])), unplaced };
}
