import { useId, type ReactNode } from 'react';
import { FieldProblems } from './field-frame.tsx';
import type { Choice } from './fields.tsx';
import type { Bound } from './use-form.ts';

type Props<Value> = Bound<Value> & { label: string; choices: Choice<NoInfer<Value>>[]; isCompact?: boolean };

const CARD =
  'border-ink/25 hover:border-ink has-checked:border-clay has-checked:bg-clay/6 has-checked:ring-clay flex min-h-12 cursor-pointer items-center rounded-xl border py-2 leading-snug has-checked:ring-1';

export function RadioCards<Value extends string>(props: Props<Value>): ReactNode {
  const { label, choices, value, onChange, problems, isCompact } = props;
  const group = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 text-base font-semibold">{label}</legend>
      <div className={`grid gap-2 ${isCompact ? 'grid-cols-[repeat(auto-fill,minmax(min(100%,7.75rem),1fr))]' : ''}`}>
        {choices.map((choice) => (
          <label key={choice.value} className={`${CARD} ${isCompact ? 'gap-2 px-2.5 text-base' : 'gap-3 px-3.5'}`}>
            <input
              type="radio"
              name={group}
              className={`accent-clay flex-none ${isCompact ? 'size-4' : 'size-5'}`}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            <span className={isCompact ? '' : 'font-semibold'}>
              {choice.label}{' '}
              {choice.hint && <span className="text-soft block text-base font-normal">{choice.hint}</span>}
            </span>
          </label>
        ))}
      </div>
      <FieldProblems problems={problems} />
    </fieldset>
  );
}
