import { Banknote, ChefHat, Link2Off, ShoppingBag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useFishFryCounterQuery } from '#generated/fish-fry-counter.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { useFormat } from '#shared/format.ts';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import { useLinkToken } from '#shared/routing/use-link-token.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState, Loaded, Skeleton } from '#shared/ui/states.tsx';
import { KitchenCount } from './kitchen-count.tsx';
import { PickupList } from './pickup-list.tsx';
import { useCounterTexts } from './texts.ts';
import { WalkUpSale } from './walk-up-sale.tsx';

const REFRESH_SECONDS = 5;

const STATIONS = [
  ['pickup', ShoppingBag],
  ['kitchen', ChefHat],
  ['sales', Banknote],
] as const;
type Station = (typeof STATIONS)[number][0];

/** At the foot of the screen, within reach of a thumb. */
function StationBar({ current, onSelect }: { current: Station; onSelect: (station: Station) => void }): ReactNode {
  const t = useCounterTexts();
  return (
    <nav
      aria-label={t('stations')}
      className="on-ink sticky bottom-2 z-20 mx-auto mt-6 flex max-w-md gap-1 rounded-2xl p-1 shadow-xl"
    >
      {STATIONS.map(([station, Icon]) => (
        <button
          key={station}
          type="button"
          aria-pressed={station === current}
          onClick={() => onSelect(station)}
          className="aria-pressed:bg-gold aria-pressed:text-ink grid min-h-14 min-w-0 flex-1 place-content-center justify-items-center rounded-xl text-sm leading-tight font-semibold"
        >
          <Icon className="size-6" />
          {t(`station.${station}`)}
        </button>
      ))}
    </nav>
  );
}

function Counter({ token }: { token: string }): ReactNode {
  const t = useCounterTexts();
  const format = useFormat();
  const [station, setStation] = useState<Station>('pickup');
  const query = useFishFryCounterQuery({ variables: { token } });
  usePolling(query[1], REFRESH_SECONDS);
  function go(next: Station): void {
    setStation(next);
    window.scrollTo(0, 0);
  }
  return (
    <Loaded query={query}>
      {({ fishFryCounter: counter }) =>
        counter ? (
          <>
            <p className="text-soft mb-4 text-base">
              {counter.date.event.title} · {format.day(counter.date.day)}
            </p>
            <div className="min-h-[70dvh]">
              {station === 'pickup' && <PickupList orders={counter.orders} token={token} />}
              {station === 'kitchen' && <KitchenCount counter={counter} />}
              <div hidden={station !== 'sales'}>
                <WalkUpSale counter={counter} token={token} />
              </div>
            </div>
            <StationBar current={station} onSelect={go} />
          </>
        ) : (
          <EmptyState icon={Link2Off} title={t('closedTitle')} description={t('closedDescription')}>
            <ButtonLink to="/events">{t('toEvents')}</ButtonLink>
          </EmptyState>
        )
      }
    </Loaded>
  );
}

export default function CounterPage(): ReactNode {
  const t = useCounterTexts();
  const token = useLinkToken();
  return (
    <div className="shell pt-4 pb-10">
      <PageMeta isUnlisted title={t('title')} description={t('description')} />
      <h1 className="text-2xl">{t('title')}</h1>
      {token === undefined ? <Skeleton /> : <Counter token={token} />}
    </div>
  );
}
