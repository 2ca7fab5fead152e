import pLimit from "p-limit";

/** Shows how far a long job has come. */
export interface Progress {
  advance(): void;
  clear(): void;
}

/**
 * Maps the items with at most `jobs` under way at a time. After a failure it starts no more, and
 * rejects once the work under way has ended, so that the caller can safely clean up.
 */
export async function mapConcurrently<Item, Result>(
  items: Item[],
  jobs: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const errors: unknown[] = [];
  const results: Result[] = [];
  const limit = pLimit(jobs);
  async function attempt(item: Item, index: number): Promise<void> {
    try {
      if (errors.length === 0) results[index] = await work(item);
    } catch (error) {
      errors.push(error);
    }
  }
  await Promise.all(items.map((item, index) => limit(attempt, item, index)));
  if (errors.length > 0) throw errors[0];
  return results;
}
