import { HandHeart } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useOwnGiftsQuery, type OwnGiftsQuery } from '#generated/own-giving.ts';
import { formatDollars, useFormat } from '#shared/format.ts';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { useOwnGivingTexts } from './texts.ts';

type Gift = OwnGiftsQuery['viewer']['giving']['gifts'][number];

function GiftRow({ givenOn, method, cents, description, lines }: Gift): ReactNode {
  const t = useOwnGivingTexts();
  const format = useFormat();
  const funds = lines.map((line) =>
    lines.length > 1 ? `${line.fund.name} ${formatDollars(line.cents)}` : line.fund.name,
  );
  return (
    <li className="py-3">
      <p className="flex flex-wrap justify-between gap-x-4 font-semibold">
        <span>{format.day(givenOn)}</span>
        {cents > 0 && <span className="tabular-nums">{formatDollars(cents)}</span>}
      </p>
      <p className="text-soft text-base leading-snug">
        {[...funds, t(`method.${method}`), description].filter(Boolean).join(' · ')}
      </p>
    </li>
  );
}

function GiftsOf({ year }: { year: number }): ReactNode {
  return (
    <Loaded query={useOwnGiftsQuery({ variables: { year }, requestPolicy: 'cache-and-network' })}>
      {({ viewer }) => (
        <ul className="divide-line border-line divide-y border-t">
          {viewer.giving.gifts.map((gift) => (
            <GiftRow key={gift.id} {...gift} />
          ))}
        </ul>
      )}
    </Loaded>
  );
}

export function GiftList({ years }: { years: { year: number; cents: number }[] }): ReactNode {
  const t = useOwnGivingTexts();
  const [wanted, setWanted] = useState<number>();
  const shown = years.find(({ year }) => year === wanted) ?? years[0];
  if (!shown) return <EmptyState icon={HandHeart} title={t('history.none')} description={t('history.noneHint')} />;
  return (
    <>
      {years.length > 1 && (
        <div role="group" aria-label={t('history.year')} className="mb-5 flex flex-wrap gap-2">
          {years.map(({ year }) => (
            <button
              key={year}
              type="button"
              className="chip"
              aria-pressed={year === shown.year}
              onClick={() => setWanted(year)}
            >
              {year}
            </button>
          ))}
        </div>
      )}
      <p className="text-soft">{t('history.givenIn', { year: shown.year })}</p>
      <p className="font-display mb-4 text-4xl">{formatDollars(shown.cents)}</p>
      <GiftsOf key={`${shown.year} ${shown.cents}`} year={shown.year} />
    </>
  );
}
