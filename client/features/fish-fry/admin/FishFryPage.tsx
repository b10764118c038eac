import { SearchX, Smartphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import {
  useAdminFishFryQuery,
  useFishFryCounterOpenMutation,
  type WholeFishFryFragment,
} from '#generated/admin-fish-fry.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { EventDraftNotice } from '#shared/admin/event-draft-notice.tsx';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { formatDollars, useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { Tabs } from '#shared/ui/tabs.tsx';
import { CounterDialog } from './counter-dialog.tsx';
import { MenuPanel } from './menu-panel.tsx';
import { OrdersPanel } from './orders-panel.tsx';
import { PhotosPanel } from './photos-panel.tsx';
import { StartDialog } from './start-dialog.tsx';
import { useFishFryAdminTexts } from './texts.ts';
import { PaperTotalsDialog } from './totals-dialogs.tsx';

function Figures({ fry }: { fry: WholeFishFryFragment }): ReactNode {
  const t = useFishFryAdminTexts();
  const [isEditing, setEditing] = useState(false);
  const { orders, plates, cashCents, onlineCents, takingsCents, cashDueCents, toReturnCents } = fry.figures;
  const shown = [
    ['takings', formatDollars(takingsCents)],
    ['cash', formatDollars(cashCents)],
    ['online', formatDollars(onlineCents)],
    ['orders', orders],
    ['plates', plates],
  ] as const;
  return (
    <div className="card grid grid-cols-1 gap-3 sm:p-5">
      <dl className="flex flex-wrap gap-x-10 gap-y-3">
        {shown.map(([name, value]) => (
          <div key={name}>
            <dt className="text-soft text-sm">{t(`figure.${name}`)}</dt>
            <dd className="font-display text-2xl tabular-nums">{value}</dd>
          </div>
        ))}
      </dl>
      <p className="text-soft text-sm">
        {cashDueCents > 0 && `${t('figure.due', { amount: formatDollars(cashDueCents) })} `}
        {t('figure.basis')}{' '}
        <ForChanges>
          <button type="button" className="link text-left print:hidden" onClick={() => setEditing(true)}>
            {t(fry.paperTotals ? 'paper.edit' : 'paper.add')}
          </button>
        </ForChanges>
      </p>
      {toReturnCents > 0 && (
        <Notice tone="error">{t('figure.toReturn', { amount: formatDollars(toReturnCents) })}</Notice>
      )}
      {isEditing && <PaperTotalsDialog fry={fry} onClose={() => setEditing(false)} />}
    </div>
  );
}

const PANELS = { orders: OrdersPanel, menu: MenuPanel, photos: PhotosPanel };

function OneFishFry({ fry }: { fry: WholeFishFryFragment }): ReactNode {
  const t = useFishFryAdminTexts();
  const format = useFormat();
  const act = useAction();
  const { choice, set } = useListParams();
  const [, openCounter] = useFishFryCounterOpenMutation();
  const [counterPath, setCounterPath] = useState<string | null>();
  const [isCopying, setCopying] = useState(false);
  const { id, date } = fry;
  const tab = choice('tab', ['orders', 'menu', 'photos']) ?? 'orders';
  const Panel = PANELS[tab];
  const hours = [date.startTime, date.endTime].flatMap((time) => (time ? format.clockTime(time) : [])).join(' – ');
  const actions = (
    <>
      <ForChanges>
        <ButtonLink to={`/admin/events/${date.event.id}`}>{t('editEvent')}</ButtonLink>
      </ForChanges>
      <Button onClick={() => setCopying(true)}>{t('start.next')}</Button>
      {fry.canHaveCounter && fry.isPublished && (
        <Button
          variant="primary"
          onClick={() => void act(openCounter({ id })).then((opened) => setCounterPath(opened?.path))}
        >
          <Smartphone className="size-5" />
          {t('counter.title')}
        </Button>
      )}
    </>
  );
  return (
    <AdminPage
      title={date.event.title}
      description={[format.day(date.day, 'full'), hours].filter(Boolean).join(' · ')}
      actions={actions}
    >
      {date.isCancelled && <Notice tone="error">{t('isCancelled')}</Notice>}
      {!fry.isPublished && !date.isOver && !date.isCancelled && <EventDraftNotice eventId={date.event.id} />}
      <Figures fry={fry} />
      <div>
        <Tabs
          label={t('parts')}
          tabs={{ orders: t('figure.orders'), menu: t('menu.title'), photos: t('photos.title') }}
          selected={tab}
          onSelect={(name) => set({ tab: name })}
        >
          <Panel fry={fry} />
        </Tabs>
      </div>
      {fry.isPublished && (
        <Link to={`/events/${date.event.slug}?date=${id}`} className="link tap justify-self-start print:hidden">
          {t('publicPage')}
        </Link>
      )}
      {counterPath && <CounterDialog id={id} path={counterPath} onClose={() => setCounterPath(null)} />}
      {isCopying && <StartDialog original={fry} onClose={() => setCopying(false)} />}
    </AdminPage>
  );
}

export default function FishFryPage(): ReactNode {
  const t = useFishFryAdminTexts();
  const { id = '' } = useParams();
  return (
    <Loaded query={useAdminFishFryQuery({ variables: { id } })}>
      {({ adminFishFry: fry }) =>
        fry ? (
          <OneFishFry key={fry.id} fry={fry} />
        ) : (
          <AdminPage title={t('title')} description={t('description')}>
            <EmptyState icon={SearchX} title={t('gone')} />
          </AdminPage>
        )
      }
    </Loaded>
  );
}
