import { say } from "../messages/index.ts";
import type { Highlight } from "../model/result.ts";
import { omissionPhrase } from "../report/phrases.ts";
import { inertLines } from "../support/inert.ts";

interface Props {
  title: string;
  text: string;
  marks?: Highlight[];
  side: "expected" | "actual";
}

function Line({ text, marks }: { text: string; marks: Highlight[] }) {
  const omission = marks.length === 0 && omissionPhrase(text);
  if (omission) return <div class="omitted">{omission}</div>;
  return (
    <div>
      {marks.map(({ start, end }, index) => [
        text.slice(marks[index - 1]?.end ?? 0, start),
        <mark key={start}>{text.slice(start, end) || " "}</mark>,
      ])}
      {text.slice(marks.at(-1)?.end ?? 0) || " "}
    </div>
  );
}

/** Shows what a program printed in one turn, with the differences highlighted. */
export function Output({ title, text, marks = [], side }: Props) {
  return (
    <figure class={`output ${side}`}>
      <figcaption>{title}</figcaption>
      <pre>
        {text === "" && marks.length === 0 ? (
          <div class="omitted">{say.report.nothing()}</div>
        ) : (
          inertLines(text).map((line, index) => (
            <Line key={index} text={line} marks={marks.filter((mark) => mark.line === index)} />
          ))
        )}
      </pre>
    </figure>
  );
}
