import type { ReactNode } from 'react';
import { TextField, type TextProps } from './fields.tsx';
import type { Bound } from './use-form.ts';

type Props = Bound<number | null> & Omit<TextProps, keyof Bound<string>>;

/** A whole number, or null while it is empty. Only digits can be typed, and a thousands separator is passed over. */
export function NumberField({ value, onChange, ...field }: Props): ReactNode {
  return (
    <TextField
      inputMode="numeric"
      autoComplete="off"
      {...field}
      value={value === null ? '' : String(value)}
      onChange={(typed) => {
        const digits = typed.trim().replace(/,(?=\d{3}\b)/g, '');
        if (/^\d{0,9}$/.test(digits)) onChange(digits ? Number(digits) : null);
      }}
    />
  );
}
