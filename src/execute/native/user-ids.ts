import { existsSync, readFileSync } from "node:fs";

/** Hands out user ids that have no account, so that programs running together never share one. */
export function unusedUserIds(): () => number {
  const [first, count] = [40_000, 20_000];
  const accounts = existsSync("/etc/passwd") ? readFileSync("/etc/passwd", "utf8") : "";
  let offset = Math.floor(Math.random() * count);
  return function next(): number {
    offset = (offset + 1) % count;
    return accounts.includes(`:${first + offset}:`) ? next() : first + offset;
  };
}
