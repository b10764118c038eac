import { useState, type ComponentProps, type ReactNode } from 'react';
import { centsIn, plainDollars } from '#platform/money/dollars.ts';
import { FieldFrame, type Labelled } from './field-frame.tsx';
import type { Bound } from './use-form.ts';

/** Stands for text that is no amount. The server refuses it, with a message at this field. */
const UNREADABLE = -1;

function centsOf(text: string): number | null {
  return text.trim() ? Math.max(centsIn(text) ?? UNREADABLE, UNREADABLE) : null;
}

const textOf = (cents: number | null): string => (cents === null ? '' : plainDollars(cents).replace(/\.00$/, ''));

type Props = Bound<number | null> & Labelled & Omit<ComponentProps<'input'>, keyof Bound<string>>;

/** Its value is in cents: null while it is empty, and negative while it cannot be read. */
export function MoneyField({ label, hint, isOptional, problems, value, onChange, ...input }: Props): ReactNode {
  const [typed, setTyped] = useState(() => textOf(value));
  return (
    <FieldFrame {...{ label, hint, isOptional, problems }}>
      {(control) => (
        <div className="relative">
          <span aria-hidden className="text-muted pointer-events-none absolute top-1/2 left-3.5 -translate-y-1/2">
            $
          </span>
          <input
            className="input pl-[calc(16px+1ch)] tabular-nums"
            inputMode="decimal"
            autoComplete="off"
            {...input}
            {...control}
            value={centsOf(typed) === value ? typed : textOf(value)}
            onChange={({ target }) => {
              setTyped(target.value);
              onChange(centsOf(target.value));
            }}
          />
        </div>
      )}
    </FieldFrame>
  );
}
