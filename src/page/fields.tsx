import { useState } from "preact/hooks";
import { say } from "../messages/index.ts";
import { points } from "../report/phrases.ts";
import { amountIn } from "../support/numbers.ts";

interface AmountProps {
  label: string;
  value?: number;
  /** The value that applies while the field is empty. */
  fallback?: number;
  most: number;
  isAllOrNothing?: boolean;
  onChange(value: number | undefined): void;
}

/** Accepts a decimal point or comma. Invalid text is flagged, and counts as an empty field. */
export function AmountField({
  label,
  value,
  fallback,
  most,
  isAllOrNothing,
  onChange,
}: AmountProps) {
  const [typed, setTyped] = useState<string>();
  function read(text: string): number | undefined {
    const amount = amountIn(text, most);
    return isAllOrNothing && amount !== 0 && amount !== most ? undefined : amount;
  }
  const text =
    typed !== undefined && read(typed) === value ? typed : value === undefined ? "" : points(value);
  const isInvalid = text.trim() !== "" && read(text) === undefined;
  const problem = (isAllOrNothing ? say.page.allOrNothing : say.page.invalid)({
    most: points(most),
  });
  return (
    <span class="amount">
      <input
        inputMode="decimal"
        autocomplete="off"
        aria-label={label}
        aria-invalid={isInvalid}
        placeholder={fallback === undefined ? "" : points(fallback)}
        value={text}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          onChange(read(currentTarget.value));
        }}
      />
      {isInvalid && <span role="alert">{problem}</span>}
    </span>
  );
}

interface CommentProps {
  label: string;
  value?: string;
  /** The team's comment, which applies while the field is empty. */
  fallback?: string;
  onChange(value: string | undefined): void;
}

export function CommentField({ label, value = "", fallback, onChange }: CommentProps) {
  return (
    <textarea
      rows={2}
      aria-label={label}
      placeholder={fallback ?? label}
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.value || undefined)}
    />
  );
}
