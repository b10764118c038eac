import type { ReactNode } from 'react';
import type { PeopleImportPreviewQuery } from '#generated/people-transfer.ts';
import { PartPager, type Part } from '#shared/importing/part-pager.tsx';
import { Card } from '#shared/ui/card.tsx';
import { useTransferTexts } from './texts.ts';

type Change = PeopleImportPreviewQuery['peopleImportPreview']['changes'][number];

export function ChangeList({ changes, part }: { changes: Change[]; part: Part }): ReactNode {
  const t = useTransferTexts();
  if (part.total === 0) return null;
  return (
    <Card title={t('changes.title', { count: part.total })} description={t('changes.hint')}>
      <ul className="divide-line divide-y text-base wrap-anywhere">
        {changes.map(({ row, name, details, housemates }) => (
          <li key={row} className="py-3">
            <p className="font-semibold">{t('rowOf', { row, name })}</p>
            <dl className="grid grid-cols-1 gap-x-4 sm:grid-cols-[13rem_minmax(0,1fr)] sm:gap-y-1">
              {details.map(({ label, before, after }, index) => (
                <div key={index} className="contents">
                  <dt className="text-soft max-sm:mt-1.5 max-sm:text-sm">{label}</dt>
                  <dd className="whitespace-pre-line">
                    <span className={before ? '' : 'text-soft italic'}>{before ?? t('changes.blank')}</span>{' '}
                    <span aria-hidden>→</span>
                    <span className="sr-only">{t('changes.becomes')}</span>{' '}
                    <strong>{after ?? t('changes.blank')}</strong>
                  </dd>
                </div>
              ))}
            </dl>
            {housemates.length > 0 && (
              <p className="mt-1">{t('changes.housemates', { names: housemates.join(', ') })}</p>
            )}
          </li>
        ))}
      </ul>
      <PartPager {...part} />
    </Card>
  );
}
