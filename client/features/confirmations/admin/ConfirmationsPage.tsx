import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useRecordChangeConfirmMutation,
  useRecordChangesQuery,
  type WaitingChangeFragment,
} from '#generated/record-changes.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { formatPhone, useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { useConfirmationTexts } from './texts.ts';

const HISTORIES = ['giving', 'pastoral', 'store', 'inbox', 'messages', 'events', 'groups'] as const;

const withReadablePhones = (text: string): string => text.replace(/\+\d{8,}(?=\)|$)/g, formatPhone);

function Detail({ kind, previous, value }: WaitingChangeFragment['details'][number]): ReactNode {
  const t = useConfirmationTexts();
  return (
    <div>
      <dt className="text-soft text-sm">{t(`detail.${kind}`)}</dt>
      <dd className="font-semibold">{withReadablePhones(value)}</dd>
      {previous && <dd className="text-soft text-base">{t('before', { address: withReadablePhones(previous) })}</dd>}
    </div>
  );
}

function Change({ change }: { change: WaitingChangeFragment }): ReactNode {
  const t = useConfirmationTexts();
  const format = useFormat();
  const act = useAction();
  const [{ fetching }, confirm] = useRecordChangeConfirmMutation();
  const { id, personName: name, cause, changedBy, mergedNames, createdAt, details, scopes } = change;
  const opened = HISTORIES.filter((history) => scopes.includes(`admin:${history}`));
  return (
    <li className="card grid grid-cols-1 gap-4">
      <div>
        <h2 className="text-2xl">{name}</h2>
        <p className="text-soft text-base">
          {t(`cause.${cause}`, { author: withReadablePhones(changedBy) || t('aMember'), names: mergedNames ?? '' })} ·{' '}
          {format.instant(createdAt)}
        </p>
      </div>
      <dl className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,16rem),1fr))] gap-4">
        {details.map((detail) => (
          <Detail key={`${detail.kind} ${detail.value}`} {...detail} />
        ))}
      </dl>
      <div className="border-line flex flex-wrap items-center justify-between gap-3 border-t pt-4">
        <p className="min-w-0 flex-[1_1_14rem] text-base">
          {t('opens', { histories: opened.map((history) => t(`history.${history}`)).join(', ') })}
        </p>
        <Button variant="primary" isBusy={fetching} onClick={() => void act(confirm({ id }), t('confirmed', { name }))}>
          {t('confirm')} <span className="sr-only">{name}</span>
        </Button>
      </div>
    </li>
  );
}

export default function ConfirmationsPage(): ReactNode {
  const t = useConfirmationTexts();
  const { after, before } = useListParams().page;
  return (
    <AdminPage title={t('title')} description={t('description')}>
      <PagedList
        query={useRecordChangesQuery({ variables: { after, before } })}
        connection={({ recordChanges }) => recordChanges}
        empty={{ icon: ShieldCheck, title: t('empty'), description: t('emptyHint') }}
      >
        {(changes) => (
          <>
            <ul className="grid grid-cols-1 gap-4">
              {changes.map((change) => (
                <Change key={change.id} change={change} />
              ))}
            </ul>
            <p className="text-soft mt-4 text-base">{t('ifWrong')}</p>
          </>
        )}
      </PagedList>
    </AdminPage>
  );
}
