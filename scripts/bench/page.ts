import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../../test/browser.ts";

/** The size of a class's report, and how long Chromium takes to open it and to answer. */
export async function pageTimes(path: string): Promise<string> {
  const browser = await launchChromium();
  const page = await browser.newPage();
  const first = page.locator("tbody a").first();
  const steps = {
    open: () => page.goto(pathToFileURL(path).href).then(() => first.waitFor()),
    sort: () => page.getByRole("button", { name: "Grade", exact: true }).press("Enter"),
    student: () => first.press("Enter").then(() => page.locator(".actual").first().waitFor()),
  };
  const times = [];
  for (const [name, step] of Object.entries(steps)) {
    const start = performance.now();
    await step();
    times.push(`${name} ${Math.round(performance.now() - start)} ms`);
  }
  await browser.close();
  return `${(statSync(path).size / 2 ** 20).toFixed(1)} MB, ${times.join(", ")}`;
}
