import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAccountApprovalsQuery } from '#generated/approvals.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { Card } from '#shared/ui/card.tsx';
import { AccountList } from './account-list.tsx';
import { useApprovalsTexts } from './texts.ts';

export default function WaitingCard(): ReactNode {
  const t = useApprovalsTexts();
  const [{ data }, refetch] = useAccountApprovalsQuery({ variables: { status: 'waiting', first: 5 } });
  usePolling(refetch, 60);
  if (!data?.accountApprovals.totalCount) return null;
  const { nodes, totalCount } = data.accountApprovals;
  return (
    <Card title={t('card.title')} description={t('description')}>
      <AccountList accounts={nodes} status="waiting" />
      <p className="flex flex-wrap gap-x-6 text-base">
        {totalCount > nodes.length && (
          <Link to="/admin/members/approvals" className="link tap">
            {t('card.all', { total: totalCount })}
          </Link>
        )}
        <Link to="/admin/members/approvals/code" className="link tap">
          {t('card.code')}
        </Link>
      </p>
    </Card>
  );
}
