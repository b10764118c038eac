import type { ReactNode } from 'react';
import { useOwnOrdersQuery } from '#generated/store-orders.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { MembersOnly } from '#shared/session/members-only.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Pager } from '#shared/ui/pager.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { OrderList } from '../components/my-orders.tsx';
import { useStoreTexts } from '../texts.ts';

function History(): ReactNode {
  const { after, before } = useListParams().page;
  return (
    <Loaded query={useOwnOrdersQuery({ variables: { first: 20, after, before } })}>
      {({ viewer: { orders } }) => (
        <div className="max-w-3xl">
          <OrderList orders={orders.nodes} />
          <Pager pageInfo={orders.pageInfo} />
        </div>
      )}
    </Loaded>
  );
}

export default function OrderHistoryPage(): ReactNode {
  const t = useStoreTexts();
  return (
    <>
      <PageHeader isUnlisted title={t('history.title')} description={t('history.description')} />
      <div className="shell pt-8 pb-16 md:pb-24">
        <MembersOnly>
          <History />
        </MembersOnly>
      </div>
    </>
  );
}
