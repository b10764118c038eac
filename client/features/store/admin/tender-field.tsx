import type { ReactNode } from 'react';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { useStoreAdminTexts } from './texts.ts';

const TENDERS = ['cash', 'check', 'zelle', 'other'] as const;
type Tender = (typeof TENDERS)[number];

export const USUAL_TENDER: Tender = 'cash';

export function TenderField(bound: Bound<Tender>): ReactNode {
  const t = useStoreAdminTexts();
  return (
    <RadioCards
      isCompact
      {...bound}
      label={t('paidWith')}
      choices={TENDERS.map((value) => ({ value, label: t(`tender.${value}`) }))}
    />
  );
}
