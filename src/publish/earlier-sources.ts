import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { ReportAttachments } from "../model/class.ts";
import { PAGE_FILE } from "../model/results-folder.ts";
import type { PageData, PageDetail } from "../report/page-data.ts";
import { once } from "../support/collections.ts";
import { ignoringErrors } from "../support/fault.ts";
import { readIfFile } from "../support/files.ts";

export type EarlierSources = (id: string, code: string) => ReportAttachments["sources"] | undefined;

/**
 * Makes a function that finds a version of a student's source in the report that is being replaced.
 * That report holds the version that it graded, and the one that it compared it with.
 */
export function earlierSourcesIn(out: string): EarlierSources {
  const elements = once(() => {
    const page = String(readIfFile(join(out, PAGE_FILE)) ?? "");
    const found = page.matchAll(/<script type="[\w/]+" id="([\w-]+)">([^<]*)</g);
    return new Map(Array.from(found, ([, id, text = ""]) => [id, text]));
  });
  const students = once(() => {
    const data: PageData = JSON.parse(elements().get("data") ?? "");
    return new Map(data.students.map((student) => [student.unmarked?.id, student]));
  });
  // Without a readable report, the page says that the earlier code is gone.
  return (id, code) =>
    ignoringErrors(() => {
      const { unmarked, detail } = students().get(id) ?? {};
      const packed = Buffer.from(elements().get(`detail-${detail}`) ?? "", "base64");
      const { sources, earlierSources }: PageDetail = JSON.parse(String(gunzipSync(packed)));
      if (unmarked?.code === code) return sources;
      return unmarked?.earlier?.code === code ? earlierSources : undefined;
    });
}
