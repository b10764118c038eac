import { lazy, Suspense, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useFishFryMenuQuery, useOwnFishFryTicketsQuery } from '#generated/fish-fry.ts';
import { ActingFor, useForPersonId } from '#shared/acting/acting.tsx';
import { useAttemptPath } from '#shared/checkout/attempt.ts';
import { useFormat } from '#shared/format.ts';
import { useSession } from '#shared/session/session.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded, Skeleton } from '#shared/ui/states.tsx';
import { useFishFryTexts } from '../texts.ts';
import { ItemWords } from './item-picker.tsx';

const HeldOrder = lazy(() => import('./held-order.tsx'));
const OrderForm = lazy(() => import('./order-form.tsx'));

function OwnOrders({ dateId }: { dateId: string }): ReactNode {
  const t = useFishFryTexts();
  const isMember = useSession().status === 'member';
  const [{ data }] = useOwnFishFryTicketsQuery({ pause: !isMember, variables: { forPersonId: useForPersonId() } });
  return (isMember ? data?.viewer.fishFryTickets : [])
    ?.filter(({ date }) => date.id === dateId)
    .map(({ path, order: { number } }) => (
      <Notice key={number} tone="success">
        <Link to={path} className="link">
          {t('ownOrder', { number })}
        </Link>
      </Notice>
    ));
}

/** Takes the place of the RSVP on a fish fry's page. */
export default function FishFryOrdering({ dateId }: { dateId: string }): ReactNode {
  const t = useFishFryTexts();
  const format = useFormat();
  const path = useAttemptPath(dateId);
  return (
    <Loaded query={useFishFryMenuQuery({ variables: { dateId } })}>
      {({ fishFryMenu: offer }) =>
        offer && (
          <div className="card relative grid grid-cols-1 gap-5 max-sm:-mx-2">
            <div>
              <h2 className="text-3xl">{t(offer.isOpen ? 'orderAhead' : 'menu')}</h2>
              <p className="text-soft mt-1 text-base">
                {offer.isOpen
                  ? t('openUntil', { when: format.instant(offer.closesAt) })
                  : t(offer.items.length ? 'closed' : 'noMenu')}
              </p>
            </div>
            <ActingFor isChoice />
            <OwnOrders dateId={dateId} />
            {offer.isOpen ? (
              <Suspense fallback={<Skeleton count={5} />}>
                {path ? (
                  <HeldOrder path={path}>
                    <OrderForm key={dateId} offer={offer} />
                  </HeldOrder>
                ) : (
                  <OrderForm key={dateId} offer={offer} />
                )}
              </Suspense>
            ) : (
              <ul className="grid gap-4 empty:hidden">
                {offer.items.map((item) => (
                  <li key={item.id}>
                    <ItemWords item={{ ...item, left: null }} />
                  </li>
                ))}
              </ul>
            )}
          </div>
        )
      }
    </Loaded>
  );
}
