import { HandCoins, Store, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StoreTermsFragment } from '#generated/store.ts';
import { formatDollars } from '#shared/format.ts';
import { useStoreTexts } from '../texts.ts';

export function StoreTerms({ store }: { store: StoreTermsFragment }): ReactNode {
  const t = useStoreTexts();
  const { canPayOnline, allowsPayingAtPickup, shippingCents } = store;
  const online = allowsPayingAtPickup ? 'either' : 'online';
  const inPerson = allowsPayingAtPickup ? 'pickup' : 'closed';
  const ships = canPayOnline && shippingCents !== null;
  const terms = [
    { Icon: Store, title: t('terms.pickup'), text: store.howToPickUp || t('terms.pickupAnyTime') },
    ...(ships
      ? [
          {
            Icon: Truck,
            title: t('terms.shipping'),
            text: t('terms.flatRate', { price: formatDollars(shippingCents, 'short') }),
          },
        ]
      : []),
    {
      Icon: HandCoins,
      title: t('terms.paying'),
      text: `${t(`terms.pay.${canPayOnline ? online : inPerson}`)} ${t('notAGift')}`,
    },
  ];
  return (
    <section aria-label={t('terms.title')} className="bg-sand py-12 md:py-16">
      <ul className="shell grid gap-x-12 gap-y-8 lg:auto-cols-fr lg:grid-flow-col">
        {terms.map(({ Icon, title, text }) => (
          <li key={title} className="flex gap-4">
            <span className="arch border-clay/40 text-clay grid h-16 w-12 flex-none place-items-center rounded-b-lg border pt-2">
              <Icon className="size-6" strokeWidth={1.5} />
            </span>
            <div className="min-w-0">
              <h2 className="text-xl">{title}</h2>
              <p className="text-soft mt-1 text-base whitespace-pre-line">{text}</p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
