import { say } from "../messages/index.ts";
import type { Highlight } from "../model/result.ts";
import { omissionPhrase } from "../report/phrases.ts";
import { inertLines } from "../support/inert.ts";

interface Props {
  title: string;
  text: string;
  highlights?: Highlight[];
  side: "expected" | "actual";
}

function Line({ text, highlights }: { text: string; highlights: Highlight[] }) {
  const omission = highlights.length === 0 && omissionPhrase(text);
  if (omission) return <div class="omitted">{omission}</div>;
  return (
    <div>
      {highlights.map(({ start, end }, index) => [
        text.slice(highlights[index - 1]?.end ?? 0, start),
        <mark key={start}>{text.slice(start, end) || " "}</mark>,
      ])}
      {text.slice(highlights.at(-1)?.end ?? 0) || " "}
    </div>
  );
}

/** Shows what a program printed in one turn, with the differences highlighted. */
export function Output({ title, text, highlights = [], side }: Props) {
  return (
    <figure class={`output ${side}`}>
      <figcaption>{title}</figcaption>
      <pre>
        {text === "" && highlights.length === 0 ? (
          <div class="omitted">{say.report.nothing()}</div>
        ) : (
          inertLines(text).map((content, index) => (
            <Line
              key={index}
              text={content}
              highlights={highlights.filter(({ line }) => line === index)}
            />
          ))
        )}
      </pre>
    </figure>
  );
}
