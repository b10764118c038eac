import { QrCode, UserRoundCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAccountApprovalsQuery } from '#generated/approvals.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { AccountList } from './account-list.tsx';
import { useApprovalsTexts } from './texts.ts';

const STATUSES = ['waiting', 'known', 'declined'] as const;

export default function ApprovalsPage(): ReactNode {
  const t = useApprovalsTexts();
  const { page, choice, linkWith } = useListParams();
  const status = choice('status', STATUSES) ?? 'waiting';
  const code = (
    <ForChanges>
      <ButtonLink isSmall to="/admin/members/approvals/code">
        <QrCode className="size-5" /> {t('code.title')}
      </ButtonLink>
    </ForChanges>
  );
  return (
    <AdminPage title={t('title')} description={t('description')} actions={code}>
      <nav aria-label={t('views')} className="flex flex-wrap gap-2">
        {STATUSES.map((each) => (
          <Link
            key={each}
            to={linkWith({ status: each === 'waiting' ? null : each })}
            aria-current={each === status}
            className="chip"
          >
            {t(`status.${each}.label`)}
          </Link>
        ))}
      </nav>
      <PagedList
        key={status}
        query={useAccountApprovalsQuery({ variables: { ...page, status, first: 25 } })}
        isSearchable
        empty={{ icon: UserRoundCheck, title: t(`status.${status}.empty`), description: t(`status.${status}.hint`) }}
      >
        {(accounts) => (
          <div className="card py-2">
            <AccountList {...{ accounts, status }} />
          </div>
        )}
      </PagedList>
    </AdminPage>
  );
}
