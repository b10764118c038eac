import type { ReactNode } from 'react';
import type { CounterOrderFragment as Order } from '#generated/fish-fry-counter.ts';
import { formatDollars } from '#shared/format.ts';
import { Badge, type Tone } from '#shared/ui/notice.tsx';
import { usePlacedTexts } from './texts.ts';

const TONES: Partial<Record<Order['money'], Tone>> = {
  paidCash: 'success',
  paidOnline: 'success',
  cashToReturn: 'error',
  refundOwed: 'error',
  disputed: 'error',
};

export function MoneyBadge({ order: { money, totalCents } }: { order: Order }): ReactNode {
  const t = usePlacedTexts();
  if (money === 'nothingDue') return null;
  return <Badge tone={TONES[money]}>{t(`money.${money}`, { amount: formatDollars(totalCents) })}</Badge>;
}

export function Quantities({ lines }: { lines: { name: string; quantity: number }[] }): ReactNode {
  return (
    <ul className="leading-snug">
      {lines.map(({ name, quantity }, index) => (
        <li key={index}>
          <strong className="tabular-nums">{quantity}</strong> × {name}
        </li>
      ))}
    </ul>
  );
}
