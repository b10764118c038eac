import type { ReactNode } from 'react';
import { ActingFor } from '#shared/acting/acting.tsx';
import { useLinkToken } from '#shared/routing/use-link-token.ts';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Skeleton } from '#shared/ui/states.tsx';
import { OrderView } from '../components/order-view.tsx';
import { useStoreTexts } from '../texts.ts';

export default function StoreOrderPage(): ReactNode {
  const t = useStoreTexts();
  const token = useLinkToken();
  return (
    <>
      <PageHeader isUnlisted title={t('order.title')} description={t('order.description')} />
      <div className="shell pt-8 pb-16 md:pb-24">
        <ActingFor token={token ?? ''} className="mb-8" />
        {token === undefined ? <Skeleton /> : <OrderView key={token} token={token} />}
      </div>
    </>
  );
}
