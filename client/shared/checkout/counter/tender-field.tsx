import type { ReactNode } from 'react';
import { formatDollars } from '#shared/format.ts';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { useCounterTexts } from './texts.ts';

const TENDERS = ['cash', 'check', 'zelle', 'other'] as const;
type Tender = (typeof TENDERS)[number];

export const USUAL_TENDER: Tender = 'cash';

export function TenderField(bound: Bound<Tender>): ReactNode {
  const t = useCounterTexts();
  return (
    <RadioCards
      isCompact
      {...bound}
      label={t('paidWith')}
      choices={TENDERS.map((value) => ({ value, label: t(`tender.${value}`) }))}
    />
  );
}

/** Works out the change. What is typed here is never sent. */
export function CashReceivedField({
  totalCents,
  value,
  onChange,
}: Pick<Bound<number | null>, 'value' | 'onChange'> & { totalCents: number }): ReactNode {
  const t = useCounterTexts();
  const change = (value ?? 0) - totalCents;
  const hint =
    (value ?? 0) > 0 ? t(change < 0 ? 'short' : 'change', { amount: formatDollars(Math.abs(change)) }) : undefined;
  return <MoneyField isOptional name="received" label={t('received')} problems={[]} {...{ hint, value, onChange }} />;
}

/** Stays on the screen after the sale, while the change is counted out. */
export function ChangeToGive({ cents }: { cents: number }): ReactNode {
  const t = useCounterTexts();
  return cents > 0 && <p>{t('change', { amount: formatDollars(cents) })}</p>;
}
