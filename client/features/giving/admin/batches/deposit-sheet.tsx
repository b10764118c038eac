import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { BatchDetailsFragment } from '#generated/gift-batches.ts';
import { formatDollars, useFormat } from '#shared/format.ts';
import { Card } from '#shared/ui/card.tsx';
import { FigureTable } from '../figures.tsx';
import { giftPath, totalOf } from '../gifts/gift-words.ts';
import { useGivingTexts } from '../texts.ts';
import { BatchTotals } from './batch-totals.tsx';
import { EntryTable } from './entry-table.tsx';

function Signature({ part, name }: { part: string; name: string | null }): ReactNode {
  return (
    <p className="print:border-ink print:mt-10 print:border-t print:pt-1">
      <span className="text-soft block text-sm">{part}</span>
      {name}
    </p>
  );
}

/** What goes to the bank, and how the whole batch divides. Of the donors, it names only those whose checks it lists. */
function DepositSheet({ batch }: { batch: BatchDetailsFragment }): ReactNode {
  const t = useGivingTexts();
  const format = useFormat();
  const [cash = [], checks = []] = ['cash', 'check'].map((way) => batch.entries.filter(({ method }) => method === way));
  const deposit = totalOf([...cash, ...checks]);
  return (
    <Card title={t('deposit.title')} description={deposit === batch.cents ? undefined : t('deposit.onlyCashAndChecks')}>
      <div className="grid grid-cols-1 items-start gap-x-12 gap-y-6 md:grid-cols-2 print:grid-cols-2">
        <FigureTable
          caption={t('deposit.toBank')}
          headings={[t('deposit.toBank'), t('field.amount')]}
          rows={[
            ...checks.map(({ reference, donor, cents }) => ({
              label: [`${t('method.check')} ${reference ?? ''}`.trim(), donor?.name].filter(Boolean).join(' · '),
              cells: [formatDollars(cents)],
            })),
            {
              label: t('deposit.checks', { count: checks.length }),
              cells: [formatDollars(totalOf(checks))],
              isTotal: true,
            },
            { label: t('method.cash'), cells: [formatDollars(totalOf(cash))] },
            { label: t('deposit.total'), cells: [formatDollars(deposit)], isTotal: true },
          ]}
        />
        <div className="grid grid-cols-1 gap-6">
          <BatchTotals batch={batch} by="fund" />
          <BatchTotals batch={batch} by="method" />
        </div>
        <Signature part={t('deposit.countedBy')} name={batch.counterName} />
        <Signature
          part={t('deposit.confirmedBy')}
          name={`${batch.confirmerName} · ${format.instant(batch.closedAt ?? '')}`}
        />
      </div>
    </Card>
  );
}

export function ClosedBatch({ batch }: { batch: BatchDetailsFragment }): ReactNode {
  const t = useGivingTexts();
  return (
    <>
      <DepositSheet batch={batch} />
      <section className="print:hidden">
        <h2 className="text-xl">{t('batch.entries')}</h2>
        <p className="text-soft mb-3">{t('deposit.asCounted')}</p>
        <EntryTable
          entries={batch.entries}
          receivedOn={batch.receivedOn}
          actions={({ giftId }, name) => (
            <Link className="link tap -my-2" aria-label={`${t('deposit.open')} ${name}`} to={giftPath(giftId ?? '')}>
              {t('deposit.open')}
            </Link>
          )}
        />
      </section>
    </>
  );
}
