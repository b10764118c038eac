import { ShoppingBag } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useLeaving } from '#shared/checkout/checkout.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { EmptyState, Skeleton } from '#shared/ui/states.tsx';
import { useHydrated } from '#shared/use-hydrated.ts';
import { awaitOrder, useCart } from '../cart.ts';
import { useStoreTexts } from '../texts.ts';

const Checkout = lazy(() => import('../components/checkout.tsx'));
const PendingOrder = lazy(() => import('../components/unpaid-checkout.tsx'));

function CartContents(): ReactNode {
  const t = useStoreTexts();
  const cart = useCart();
  // The form stays on the screen while the next page loads, and gives way if the browser's Back restores this one.
  const [isLeaving, setLeaving] = useLeaving();
  function onOrdered(token: string): void {
    setLeaving(true);
    awaitOrder(token);
  }
  if (cart.pending && !isLeaving) return <PendingOrder token={cart.pending.token} />;
  if (cart.items.length > 0) return <Checkout {...{ cart, onOrdered }} />;
  return (
    <EmptyState icon={ShoppingBag} title={t('cart.empty')} description={t('cart.emptyText')}>
      <ButtonLink variant="primary" to="/store">
        {t('browse')}
      </ButtonLink>
    </EmptyState>
  );
}

export default function CartPage(): ReactNode {
  const t = useStoreTexts();
  const isHydrated = useHydrated();
  return (
    <>
      <PageHeader isUnlisted title={t('cart.title')} description={t('cart.description')} />
      <div className="shell pt-8 pb-16 md:pb-24">
        <Suspense fallback={<Skeleton />}>{isHydrated ? <CartContents /> : <Skeleton />}</Suspense>
      </div>
    </>
  );
}
