import { ArrowDown, ShoppingBag } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useCounterShelfQuery } from '#generated/admin-orders.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { ChangeToGive } from '#shared/checkout/counter/tender-field.tsx';
import { formatDollars } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { MOST_OF_ONE } from '../cart.ts';
import { ProductPicture } from '../components/product-parts.tsx';
import { useStoreTexts } from '../texts.ts';
import { CounterTicket, type Sale } from './counter-ticket.tsx';
import { useStoreAdminTexts } from './texts.ts';

type Counts = Record<string, number>;

function Shelf({
  counts,
  onCount,
}: {
  counts: Counts;
  onCount: (variantId: string, quantity: number) => void;
}): ReactNode {
  const t = useStoreAdminTexts();
  const store = useStoreTexts();
  const { search } = useListParams().page;
  return (
    <Loaded query={useCounterShelfQuery({ variables: { search } })}>
      {({ products: { nodes } }) =>
        nodes.length === 0 ? (
          <EmptyState icon={ShoppingBag} title={t('counter.empty')} description={t('counter.emptyText')} />
        ) : (
          <ul className="border-line divide-line divide-y rounded-2xl border bg-white">
            {nodes.map(({ id, name, pictures, variants }) => (
              <li key={id} className="flex items-start gap-3 p-3">
                <ProductPicture image={pictures[0]} sizes="52px" className="w-13 rounded-b-lg" />
                <div role="group" aria-label={name} className="min-w-0 flex-1">
                  <p className="mb-1 leading-snug font-semibold">{name}</p>
                  <div className="flex flex-wrap gap-1.5">
                    {variants.map(({ id: variantId, name: option, priceCents, stock }) => {
                      const count = counts[variantId] ?? 0;
                      return (
                        <button
                          key={variantId}
                          type="button"
                          className="chip gap-2 disabled:opacity-50"
                          disabled={count >= Math.min(stock ?? MOST_OF_ONE, MOST_OF_ONE)}
                          onClick={() => onCount(variantId, count + 1)}
                        >
                          {[option, stock === 0 ? store('soldOut') : formatDollars(priceCents, 'short')]
                            .filter(Boolean)
                            .join(' · ')}
                          {count > 0 && (
                            <span className="bg-ink text-cream flex-none rounded-full px-2 text-sm">{count}</span>
                          )}
                        </button>
                      );
                    })}
                  </div>
                </div>
              </li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

export default function CounterSalePage(): ReactNode {
  const t = useStoreAdminTexts();
  const [counts, setCounts] = useState<Counts>({});
  const [sale, setSale] = useState<Sale>();
  const [isHeld, onHold] = useState(false);
  const ticket = useRef<HTMLDivElement>(null);
  const count = Object.values(counts).reduce((sum, each) => sum + each, 0);
  function onCount(variantId: string, quantity: number): void {
    setCounts(Object.fromEntries(Object.entries({ ...counts, [variantId]: quantity }).filter(([, each]) => each > 0)));
  }
  function onSold(sold: Sale): void {
    setSale(sold);
    setCounts({});
    onHold(false);
  }
  return (
    <AdminPage title={t('counter.title')} description={t('counter.description')}>
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[1.2fr_1fr]">
        <div className="grid grid-cols-1 gap-3">
          <ListToolbar />
          <fieldset disabled={isHeld} className="min-w-0">
            <Shelf counts={counts} onCount={onCount} />
          </fieldset>
          {count > 0 && (
            <Button
              variant="primary"
              className="sticky bottom-3 shadow-xl xl:hidden"
              onClick={() => ticket.current?.scrollIntoView()}
            >
              {t('counter.toTicket', { count })} <ArrowDown className="size-5" />
            </Button>
          )}
        </div>
        <div ref={ticket}>
          <Card title={t('counter.ticket')}>
            {count > 0 ? (
              <CounterTicket {...{ counts, onCount, onSold, onHold }} />
            ) : (
              <div className="grid grid-cols-1 gap-4">
                {sale && (
                  <Notice tone="success" role="status">
                    <p className="font-semibold">{t('counter.done', { total: formatDollars(sale.totalCents) })}</p>
                    <ChangeToGive cents={sale.changeCents} />
                    <Link to={`/admin/store/orders/${sale.id}`} className="link tap">
                      {t('order.title', { number: sale.number })}
                    </Link>
                  </Notice>
                )}
                <p className="text-soft">{t('counter.start')}</p>
              </div>
            )}
          </Card>
        </div>
      </div>
    </AdminPage>
  );
}
