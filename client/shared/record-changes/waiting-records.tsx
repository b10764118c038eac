import type { ReactNode } from 'react';
import { useRecordChangesQuery } from '#generated/record-changes.ts';
import { ChangeList } from './change-list.tsx';
import { useConfirmationTexts } from './texts.ts';

/** What waits for confirmation about these people, shown where their gifts are filed. */
export function WaitingRecords({ personIds }: { personIds: string[] }): ReactNode {
  const t = useConfirmationTexts();
  const [{ data }] = useRecordChangesQuery({
    variables: { personIds: [...new Set(personIds)].sort() },
    pause: personIds.length === 0,
  });
  const changes = personIds.length > 0 ? (data?.recordChanges.nodes ?? []) : [];
  if (changes.length === 0) return null;
  return (
    <section className="print:hidden">
      <h2 className="text-xl">{t('here.title')}</h2>
      <p className="text-soft mb-3 text-base">{t('here.description')}</p>
      <ChangeList changes={changes} heading="h3" />
    </section>
  );
}
