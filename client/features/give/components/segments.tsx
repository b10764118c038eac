import { useId, type ReactNode } from 'react';
import type { Choice } from '#shared/forms/fields.tsx';
import type { Bound } from '#shared/forms/use-form.ts';

type Props<Value> = Bound<Value> & { label: string; choices: Choice<NoInfer<Value>>[] };

/** Two or three short choices as one switch. */
export function Segments<Value extends string>({ label, choices, value, onChange }: Props<Value>): ReactNode {
  const group = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 text-base font-semibold">{label}</legend>
      <div className="bg-sand flex flex-wrap gap-1 rounded-2xl p-1">
        {choices.map((choice) => (
          <label
            key={choice.value}
            className="has-checked:bg-ink has-checked:text-cream relative grid min-h-11 flex-auto place-items-center rounded-xl px-2 text-center text-base leading-tight font-semibold has-checked:forced-colors:underline"
          >
            <input
              type="radio"
              name={group}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-xl"
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
