import type { ReactNode } from 'react';
import { formatDollars } from '#shared/format.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { Stepper } from '#shared/forms/stepper.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { Badge } from '#shared/ui/notice.tsx';
import type { Item, Quantities } from '../basket.ts';
import { useFishFryTexts } from '../texts.ts';

const FEW = 15;
const MOST_OF_ONE = 999;

export function ItemWords({ item, isBrief }: { item: Item; isBrief?: boolean }): ReactNode {
  const t = useFishFryTexts();
  const { name, description, priceCents, left } = item;
  return (
    <div className="min-w-0 flex-[1_1_8rem] leading-snug">
      <p className={isBrief ? 'font-semibold' : 'font-display text-xl'}>{name}</p>
      {!isBrief && <p className="text-soft text-base empty:hidden">{description}</p>}
      <p className="text-base">
        <span className="text-accent font-semibold">{priceCents ? formatDollars(priceCents, 'short') : t('free')}</span>
        {left !== null && left > 0 && left <= FEW && <span className="text-soft"> · {t('left', { count: left })}</span>}
      </p>
    </div>
  );
}

export function ItemPicker({
  items,
  isBrief,
  value,
  onChange,
  problems,
}: Bound<Quantities> & { items: Item[]; isBrief?: boolean }): ReactNode {
  const t = useFishFryTexts();
  return (
    <div>
      <ul className="divide-line border-line divide-y border-y">
        {items.map((item) => {
          const quantity = value[item.id] ?? 0;
          return (
            <li
              key={item.id}
              className={`flex flex-wrap items-center justify-end gap-x-3 gap-y-1 ${isBrief ? 'py-2' : 'py-3.5'}`}
            >
              <ItemWords item={item} isBrief={isBrief} />
              {item.left === 0 && quantity === 0 ? (
                <Badge>{t('soldOut')}</Badge>
              ) : (
                <Stepper
                  name={item.name}
                  value={quantity}
                  min={0}
                  max={item.left ?? MOST_OF_ONE}
                  onChange={(next) => onChange({ ...value, [item.id]: next })}
                />
              )}
            </li>
          );
        })}
      </ul>
      <FieldProblems problems={problems} />
    </div>
  );
}

export function Total({ cents }: { cents: number }): ReactNode {
  return (
    <p aria-live="polite" className="font-display flex flex-wrap justify-between gap-x-4 text-2xl">
      <span>{useFishFryTexts()('total')}</span> <span className="tabular-nums">{formatDollars(cents)}</span>
    </p>
  );
}
