import type { GiftMethod } from '#generated/gift-batches.ts';
import { formatDollars } from '#shared/format.ts';
import type { Choice } from '#shared/forms/fields.tsx';
import { useGivingTexts } from '../texts.ts';

export const METHODS = ['cash', 'check', 'zelle', 'inKind', 'card', 'bank', 'other'] as const;

export interface Line {
  cents: number;
  fund: { id: string; name: string };
}

export const totalOf = (rows: { cents: number }[]): number => rows.reduce((total, { cents }) => total + cents, 0);

export const withAmounts = (lines: Line[]): string =>
  lines.map(({ fund, cents }) => (cents ? `${fund.name} ${formatDollars(cents)}` : fund.name)).join(' · ');

/** One fund's name, or each part of a split. */
export const fundsOf = (lines: Line[]): string => (lines.length > 1 ? withAmounts(lines) : (lines[0]?.fund.name ?? ''));

export const giftPath = (id: string): string => `/admin/giving/gifts?edit=${id}`;

export function useMethodChoices(): Choice<GiftMethod>[] {
  const t = useGivingTexts();
  return METHODS.map((value) => ({ value, label: t(`method.${value}`) }));
}

/** "Check 1042". A processor's id is too long for a list. */
export function useHowGiven(): (gift: { method: GiftMethod; reference: string | null }) => string {
  const t = useGivingTexts();
  return ({ method, reference }) => [t(`method.${method}`), method === 'check' && reference].filter(Boolean).join(' ');
}
