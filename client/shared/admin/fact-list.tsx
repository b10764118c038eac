import type { ReactNode } from 'react';

export type Fact = [label: string, value: ReactNode];

/** Leaves out what is unknown. */
export function FactList({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <dl className="grid w-full grid-cols-[repeat(auto-fill,minmax(min(13rem,100%),1fr))] gap-x-6 gap-y-3">
      {facts
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <div key={label}>
            <dt className="text-soft text-sm">{label}</dt>
            <dd className="whitespace-pre-line">{value}</dd>
          </div>
        ))}
    </dl>
  );
}
