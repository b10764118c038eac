import type { ReactNode } from 'react';
import type { CounterFragment } from '#generated/fish-fry-counter.ts';
import { useFormat } from '#shared/format.ts';
import { Quantities } from '../placed/order-parts.tsx';
import { useCounterTexts } from './texts.ts';

export function KitchenCount({ counter: { kitchen, batches } }: { counter: CounterFragment }): ReactNode {
  const t = useCounterTexts();
  const format = useFormat();
  return (
    <div className="grid grid-cols-1 items-start gap-x-12 gap-y-8 md:grid-cols-2">
      <section>
        <h2 className="mb-2 text-xl">{t('toServe')}</h2>
        <ul className="divide-line border-line divide-y border-y">
          {kitchen.map(({ name, sold, waiting, left }, index) => (
            <li key={index} className="flex items-center gap-4 py-2.5">
              <span className="font-display text-accent min-w-[2.2ch] flex-none text-right text-4xl tabular-nums">
                {waiting}
              </span>
              <span className="leading-snug">
                <span className="block font-semibold">{name}</span>
                <span className="text-soft text-base">
                  {t('sold', { sold })}
                  {left !== null && ` · ${t('forSale', { left })}`}
                </span>
              </span>
            </li>
          ))}
        </ul>
      </section>
      {batches.length > 0 && (
        <section>
          <h2 className="mb-2 text-xl">{t('byTime')}</h2>
          <div className="divide-line border-line divide-y border-y">
            {batches.map(({ time, lines }) => (
              <div key={time} className="flex flex-wrap gap-x-4 py-3">
                <h3 className="text-accent w-[5.5rem] font-sans leading-snug font-semibold">
                  {time ? format.clockTime(time) : t('anyTime')}
                </h3>
                <div className="min-w-0 flex-[1_1_10rem]">
                  <Quantities lines={lines} />
                </div>
              </div>
            ))}
          </div>
        </section>
      )}
    </div>
  );
}
