import type { ReactNode } from 'react';
import type { BatchDetailsFragment } from '#generated/gift-batches.ts';
import { formatDollars } from '#shared/format.ts';
import { FigureTable } from '../figures.tsx';
import { useGivingTexts } from '../texts.ts';

export function BatchTotals({ batch, by }: { batch: BatchDetailsFragment; by: 'method' | 'fund' }): ReactNode {
  const t = useGivingTexts();
  const rows =
    by === 'fund'
      ? batch.byFund.map(({ fund, cents }) => ({ label: fund.name, cells: [formatDollars(cents)] }))
      : batch.byMethod.map(({ method, count, cents }) => ({
          label: `${t(`method.${method}`)} (${count})`,
          cells: [method === 'inKind' ? '—' : formatDollars(cents)],
        }));
  return (
    <FigureTable
      caption={t(by === 'fund' ? 'report.byFund' : 'batch.byMethod')}
      headings={[t(`field.${by}`), t('field.amount')]}
      rows={[...rows, { label: t('total'), cells: [formatDollars(batch.cents)], isTotal: true }]}
    />
  );
}
