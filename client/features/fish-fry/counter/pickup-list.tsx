import { CircleCheck, Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  useFishFryHandOverMutation,
  useFishFryHandOverUndoMutation,
  type CounterOrderFragment as Order,
} from '#generated/fish-fry-counter.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatDollars, useFormat } from '#shared/format.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { EmptyState } from '#shared/ui/states.tsx';
import { MoneyBadge, Quantities } from '../placed/order-parts.tsx';
import { usePlacedTexts } from '../placed/texts.ts';
import { useCounterTexts } from './texts.ts';

const LATEST_SHOWN = 10;

const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function matches({ name, number }: Order, search: string): boolean {
  const words = fold(search).match(/[^\s#]+/g) ?? [];
  return words.every((word) => word === String(number) || fold(name).includes(word));
}

function HandOverButton({ order, token, onDone }: { order: Order; token: string; onDone: () => void }): ReactNode {
  const t = useCounterTexts();
  const act = useAction();
  const [{ fetching }, handOver] = useFishFryHandOverMutation();
  const { id, number, name, money, totalCents } = order;
  async function hand(): Promise<void> {
    if (await act(handOver({ token, id }), t('handedOver', { number, name }))) onDone();
  }
  return (
    <Button variant="primary" className="w-full px-3" isBusy={fetching} onClick={() => void hand()}>
      {money === 'cashDue' ? t('takeAndHandOver', { amount: formatDollars(totalCents) }) : t('handOver')}
    </Button>
  );
}

function UndoButton({ order: { id, number, source }, token }: { order: Order; token: string }): ReactNode {
  const t = useCounterTexts();
  const act = useAction();
  const [, undo] = useFishFryHandOverUndoMutation();
  return (
    <div className="flex min-h-12 flex-wrap items-center justify-between gap-x-2">
      <span className="text-sage flex items-center gap-2 font-semibold">
        <CircleCheck className="size-5" />
        {t('done')}
      </span>
      <ConfirmButton
        isSmall
        title={t('undoTitle', { number })}
        consequence={t(source === 'walkUp' ? 'undoSale' : 'undoPickup')}
        confirmLabel={t('undo')}
        onConfirm={() => act(undo({ token, id }))}
      >
        {t('undo')}
      </ConfirmButton>
    </div>
  );
}

function OrderCard({ order, children }: { order: Order; children: ReactNode }): ReactNode {
  const placed = usePlacedTexts();
  const format = useFormat();
  return (
    <li className={`border-line grid grid-cols-1 gap-2 rounded-2xl border p-4 ${order.pickedUpAt ? '' : 'bg-white'}`}>
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h3 className="text-xl">
          <span className="text-accent">#{order.number}</span>{' '}
          {order.source === 'walkUp' ? placed('walkUp') : order.name}
        </h3>
        {order.pickupTime && <span className="text-soft text-base">{format.clockTime(order.pickupTime)}</span>}
      </div>
      <Quantities lines={order.lines} />
      {order.message && <p className="bg-sand rounded-lg px-3 py-1.5 text-base whitespace-pre-line">{order.message}</p>}
      <div>
        <MoneyBadge order={order} />
      </div>
      {children}
    </li>
  );
}

const handedIds = (orders: Order[]): string[] => orders.flatMap(({ id, pickedUpAt }) => (pickedUpAt ? id : []));

const GRID = 'grid grid-cols-[repeat(auto-fill,minmax(min(100%,18rem),1fr))] items-start gap-3 empty:hidden';

export function PickupList({ orders, token }: { orders: Order[]; token: string }): ReactNode {
  const t = useCounterTexts();
  const [search, setSearch] = useState('');
  // An order that someone else hands over keeps its place until the next search, so nothing moves under a thumb.
  const [clearedIds, setClearedIds] = useState(() => handedIds(orders));
  function searchFor(words: string): void {
    setSearch(words);
    setClearedIds(handedIds(orders));
  }
  const found = orders.filter((order) => matches(order, search));
  const isInPlace = ({ id, source, pickedUpAt }: Order): boolean =>
    !pickedUpAt || (source !== 'walkUp' && !clearedIds.includes(id));
  const done = found
    .filter((order) => !isInPlace(order))
    .sort((a, b) => (b.pickedUpAt ?? '').localeCompare(a.pickedUpAt ?? ''));
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="relative">
        <Search className="text-soft pointer-events-none absolute top-1/2 left-3.5 size-5 -translate-y-1/2" />
        <input
          type="search"
          className="input pl-11"
          aria-label={t('search')}
          placeholder={t('search')}
          value={search}
          onChange={({ target }) => searchFor(target.value)}
        />
      </div>
      <h2 className="text-xl">{t('waiting', { count: found.filter(({ pickedUpAt }) => !pickedUpAt).length })}</h2>
      {found.length === 0 && (
        <EmptyState icon={search ? Search : CircleCheck} title={t(search ? 'noMatch' : 'noOrders')} />
      )}
      <ul className={GRID}>
        {found.filter(isInPlace).map((order) => (
          <OrderCard key={order.id} order={order}>
            {order.pickedUpAt ? (
              <UndoButton order={order} token={token} />
            ) : (
              <HandOverButton order={order} token={token} onDone={() => searchFor('')} />
            )}
          </OrderCard>
        ))}
      </ul>
      {done.length > 0 && <h2 className="mt-2 text-xl">{t('latest')}</h2>}
      <ul className={GRID}>
        {done.slice(0, LATEST_SHOWN).map((order) => (
          <OrderCard key={order.id} order={order}>
            <UndoButton order={order} token={token} />
          </OrderCard>
        ))}
      </ul>
    </div>
  );
}
