import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormTexts } from './texts.ts';

interface Props {
  /** What is being counted. */
  name: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

export function Stepper({ name, value, min, max, onChange }: Props): ReactNode {
  const t = useFormTexts();
  return (
    <div
      role="group"
      aria-label={t('quantityOf', { name })}
      className="border-ink/30 text-ink inline-flex flex-none touch-manipulation items-center rounded-full border bg-white"
    >
      <button
        type="button"
        className="icon-button"
        aria-label={t('fewer')}
        disabled={value <= min}
        onClick={() => onChange(Math.max(min, Math.min(max, value - 1)))}
      >
        <Minus className="size-5" />
      </button>
      <output className="min-w-[2ch] text-center font-semibold tabular-nums">{value}</output>
      <button
        type="button"
        className="icon-button"
        aria-label={t('more')}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      >
        <Plus className="size-5" />
      </button>
    </div>
  );
}
