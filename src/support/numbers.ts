export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const hundredths = (value: number): number => Math.round(value * 100 + 1e-9) / 100;

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

export const mean = (values: number[]): number => sum(values) / values.length;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1));
}

/** Reads a number that has a decimal point or a decimal comma. */
export const numberIn = (text: string): number | undefined =>
  /^(\d+([.,]\d*)?|[.,]\d+)$/.test(text.trim()) ? Number(text.replace(",", ".")) : undefined;

/**
 * Reads points from 0 to `most`. Points are shown in hundredths, so 3.33 stands for all of 10/3.
 */
export function amountIn(text: string, most: number): number | undefined {
  const amount = numberIn(text);
  if (amount === hundredths(most)) return most;
  return amount !== undefined && amount <= most ? amount : undefined;
}
