import { UserRoundCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import {
  useDetailChangesMarkSeenMutation,
  useDetailChangesQuery,
  type DetailChangesQuery,
} from '#generated/admin-family.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { Facts } from '#shared/ui/facts.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { Tabs } from '#shared/ui/tabs.tsx';
import { ChildClaims } from './child-claims.tsx';
import { useFamilyAdminTexts } from './texts.ts';

type Change = DetailChangesQuery['detailChanges']['nodes'][number];

function SeenButton({ changes, children }: { changes: Change[]; children: ReactNode }): ReactNode {
  const act = useAction();
  const [{ fetching }, markSeen] = useDetailChangesMarkSeenMutation();
  return (
    <Button isSmall isBusy={fetching} onClick={() => void act(markSeen({ ids: changes.map(({ id }) => id) }))}>
      {children}
    </Button>
  );
}

function ChangeRow({ change, isSeen }: { change: Change; isSeen: boolean }): ReactNode {
  const t = useFamilyAdminTexts();
  const format = useFormat();
  const { person, role, author, createdAt, isNewRecord, differences, housemates } = change;
  return (
    <li className="card flex flex-wrap items-start justify-between gap-3">
      <div className="min-w-0 flex-[1_1_18rem]">
        <h2 className="flex flex-wrap items-center gap-x-3 text-xl">
          <Link to={`/admin/members/${person.id}`} className="link tap">
            {person.name}
          </Link>
          {isNewRecord && <Badge tone="success">{t('newChild')}</Badge>}
        </h2>
        <p className="text-soft text-sm">
          <Facts>{[t(`by.${role}`, { name: author }), format.instant(createdAt)]}</Facts>
        </p>
        <dl className="mt-3 grid grid-cols-1 gap-2">
          {differences.map(({ label, before, after }, index) => (
            <div key={index} className="grid grid-cols-1 gap-x-4 sm:grid-cols-[10rem_1fr]">
              <dt className="font-semibold">{label}</dt>
              <dd className="min-w-0 whitespace-pre-line">
                {before && <p className="text-soft">{`${t('before')} ${before}`}</p>}
                <p>{before ? `${t('now')} ${after ?? t('blank')}` : after}</p>
              </dd>
            </div>
          ))}
        </dl>
        {housemates.length > 0 && (
          <p className="text-soft mt-2 text-sm">{t('alsoFor', { names: housemates.join(', ') })}</p>
        )}
      </div>
      {!isSeen && (
        <SeenButton changes={[change]}>
          {t('markSeen')} <span className="sr-only">{person.name}</span>
        </SeenButton>
      )}
    </li>
  );
}

export default function CorrectionsPage(): ReactNode {
  const t = useFamilyAdminTexts();
  const { page, choice, set } = useListParams();
  const view = choice('view', ['seen']) ?? 'new';
  const isSeen = view === 'seen';
  return (
    <AdminPage title={t('title')} description={t('description')}>
      <ChildClaims />
      <Tabs
        label={t('title')}
        tabs={{ new: t('new'), seen: t('seen') }}
        selected={view}
        onSelect={(chosen) => set({ view: chosen === 'seen' ? chosen : null })}
      >
        <PagedList
          query={useDetailChangesQuery({ variables: { after: page.after, before: page.before, isSeen } })}
          empty={{ icon: UserRoundCheck, title: t('empty'), description: t('emptyHint') }}
        >
          {(changes) => (
            <>
              <ul className="mb-4 grid grid-cols-1 gap-3">
                {changes.map((change) => (
                  <ChangeRow key={change.id} {...{ change, isSeen }} />
                ))}
              </ul>
              {!isSeen && changes.length > 1 && <SeenButton changes={changes}>{t('markAll')}</SeenButton>}
            </>
          )}
        </PagedList>
      </Tabs>
    </AdminPage>
  );
}
