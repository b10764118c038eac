import type { ReactNode } from 'react';
import { formatCount } from '#shared/format.ts';

/** The few figures that sum up an import. */
export function Tally({ figures }: { figures: [label: string, figure: number | string][] }): ReactNode {
  return (
    <dl className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,6.5rem),1fr))] gap-3">
      {figures.map(([label, figure]) => (
        <div key={label} className="bg-cream flex flex-col-reverse justify-end rounded-xl px-4 py-3">
          <dt className="text-soft text-sm leading-tight">{label}</dt>
          <dd className="font-display text-2xl">{typeof figure === 'number' ? formatCount(figure) : figure}</dd>
        </div>
      ))}
    </dl>
  );
}
