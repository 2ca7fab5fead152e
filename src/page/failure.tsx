import { useState } from "preact/hooks";
import { wrongCells } from "../compare/evidence/wrong-cells.ts";
import { say } from "../messages/index.ts";
import { isBeyondOutput } from "../model/files.ts";
import type { Finding } from "../model/finding.ts";
import type { Inspection } from "../model/inspection.ts";
import type {
  CriterionResult,
  Evidence,
  Highlight,
  Playback,
  ResultNote,
} from "../model/result.ts";
import { OMISSION } from "../model/result.ts";
import type { Citation } from "../model/source-rule.ts";
import { callLine } from "../report/calls.ts";
import { sideTitles } from "../report/files.ts";
import { findingAdvice, findingSentence } from "../report/findings.ts";
import { coverageSentences } from "../report/inspection.ts";
import type { PageData, PageDetail } from "../report/page-data.ts";
import { explanation, placeOf, statusOf, translated } from "../report/phrases.ts";
import { inert, inertLines } from "../support/inert.ts";
import { Files } from "./files.tsx";
import { Output } from "./output.tsx";

const { page, report } = say;
const LAST_LINES = 8;

interface Props {
  data: Pick<PageData, "goldens">;
  detail: PageDetail;
  criterion: CriterionResult;
  showsInput?: boolean;
}

function FindingDetail({ finding }: { finding: Finding }) {
  return (
    <div class="finding">
      <b>{findingSentence(finding)}</b>
      {finding.code && <pre>{inertLines(finding.code).join(" ")}</pre>}
      {findingAdvice(finding)}
    </div>
  );
}

export function NoteDetail({ note }: { note: ResultNote }) {
  if (note.kind !== "build-failed") return null;
  return (
    <>
      {note.finding && <FindingDetail finding={note.finding} />}
      <pre class="log">{inertLines(note.log).join("\n")}</pre>
    </>
  );
}

export const citationsOf = ({ source, inspection }: CriterionResult): Citation[] => [
  ...(inspection?.found ?? []).flatMap(({ file, line, code = "" }) =>
    file && line ? { file, line, code } : [],
  ),
  ...(source?.found ?? []),
  ...(source?.doubt?.kind === "lookalike" ? [source.doubt.at] : []),
];

export function InspectionDetail({ inspection }: { inspection: Inspection }) {
  const { scenario, found } = inspection;
  return (
    <>
      {scenario && <p class="input">{report.scenario({ id: scenario })}</p>}
      {found.map((finding, index) => (
        <FindingDetail key={index} finding={finding} />
      ))}
      <p class="explanation">{coverageSentences(inspection).join(" ")}</p>
    </>
  );
}

interface Side {
  text: string;
  highlight?: Highlight;
}

/** The whole of a turn's output in place of its excerpt, with the highlight moved to match. */
function expanded({ text, highlight }: Side, whole: string | undefined): Side {
  if (whole === undefined) return { text, highlight };
  const lines = text.split("\n");
  const [, skipped = 1] = OMISSION.exec(lines[0] ?? "") ?? [];
  const line = (highlight?.line ?? 0) + Number(skipped) - 1;
  const isSameLine = highlight && whole.split("\n")[line] === lines[highlight.line];
  return { text: whole, highlight: isSameLine ? { ...highlight, line } : undefined };
}

function Comparison({ evidence, data, detail }: Omit<Props, "criterion"> & { evidence: Evidence }) {
  const [isWhole, setWhole] = useState(false);
  const { scenario, turn, referee } = evidence;
  const { drawing } = translated(referee);
  const wholeIn = (playbacks: Playback[], excerpt: string) =>
    isBeyondOutput(evidence) || !/^⋮ \d|…/m.test(excerpt)
      ? undefined
      : playbacks.find((one) => one.scenario === scenario)?.turns.find((one) => one.turn === turn)
          ?.output;
  const whole = [
    wholeIn(referee ? [] : data.goldens, evidence.expected),
    wholeIn(detail.playbacks, evidence.actual),
  ];
  const expected = expanded(
    { text: evidence.expected, highlight: evidence.expectedMark },
    isWhole ? whole[0] : undefined,
  );
  const actual = expanded(
    { text: evidence.actual, highlight: evidence.actualMark },
    isWhole ? whole[1] : undefined,
  );
  const [left, right] = wrongCells(
    { ...expected, lines: expected.text.split("\n") },
    { ...actual, lines: actual.text.split("\n") },
  ) ?? [expected.highlight && [expected.highlight], actual.highlight && [actual.highlight]];
  const [expectedTitle, actualTitle] = sideTitles(evidence, page.printed());
  return (
    <>
      <div class="sides">
        {drawing && <Output side="expected" title={page.asRead()} text={drawing} />}
        {expectedTitle && !evidence.ownOutputOnly && (!referee || expected.text !== "") && (
          <Output side="expected" title={expectedTitle} text={expected.text} highlights={left} />
        )}
        {actualTitle && (
          <Output side="actual" title={actualTitle} text={actual.text} highlights={right} />
        )}
      </div>
      {whole.some(Boolean) && (
        <button
          type="button"
          class="more"
          aria-expanded={isWhole}
          onClick={() => setWhole(!isWhole)}
        >
          {isWhole ? page.onlyExcerpt() : page.wholeOutput()}
        </button>
      )}
    </>
  );
}

function InputSoFar({
  evidence: { scenario, args, driver, input, inputOmitted, referee, call },
}: {
  evidence: Evidence;
}) {
  return (
    <p class="input">
      {(referee ? report.game : report.scenario)({ id: scenario })}
      {driver && ` · ${say.providing.driver({ path: inert(driver) })}`}
      {args.length > 0 && ` · ${report.arguments({ args: args.join(" ") })}`}
      {call && ` · ${callLine(call)}`}
      {input.length > 0 && ` · ${report.inputSoFar()} `}
      {(inputOmitted || input.length > LAST_LINES) && "… "}
      {input.slice(-LAST_LINES).map((line, index) => (
        <kbd key={index}>{inert(line) || " "}</kbd>
      ))}
    </p>
  );
}

/** Shows why a criterion does not pass. */
export function Failure({ criterion, showsInput, ...sources }: Props) {
  const { cause, evidence, inspection } = criterion;
  if (inspection) return <InspectionDetail inspection={inspection} />;
  if (!cause || !evidence)
    return (
      <>
        <p>{statusOf(criterion)}</p>
        {citationsOf(criterion).map((citation) => (
          <pre key={citation}>{inert(`${placeOf(citation)}  ${citation.code}`)}</pre>
        ))}
      </>
    );
  return (
    <>
      {evidence.unreached && <p class="notice">{say.runs.stoppedBy({ id: criterion.id })}</p>}
      {showsInput && <InputSoFar evidence={evidence} />}
      {showsInput && <Files files={evidence.given} title={say.files.given} side="expected" />}
      <Comparison key={criterion.id} evidence={evidence} {...sources} />
      <p class="explanation">{explanation(cause, evidence).join(" ")}</p>
      {evidence.finding && <FindingDetail finding={evidence.finding} />}
    </>
  );
}
