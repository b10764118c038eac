import { Copy, Fish, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  useFishFryArchiveQuery,
  useFishFryExportMutation,
  type ListedFishFryFragment,
} from '#generated/admin-fish-fry.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ExportButtons } from '#shared/admin/export-buttons.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { formatDay, formatDollars } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { BarChart } from '#shared/ui/bar-chart.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { FishFryTable } from './fish-fry-table.tsx';
import { StartDialog } from './start-dialog.tsx';
import { useFishFryAdminTexts } from './texts.ts';
import { PastDialog } from './totals-dialogs.tsx';

const MEASURES = { takings: 'takingsCents', plates: 'plates', orders: 'orders' } as const;

function Comparison({ fries }: { fries: ListedFishFryFragment[] }): ReactNode {
  const t = useFishFryAdminTexts();
  const { language } = useLanguage();
  const [measure, setMeasure] = useState<keyof typeof MEASURES>('takings');
  const held = fries.filter(({ date }) => !date.isCancelled).reverse();
  if (held.length < 2) return null;
  const month = (day: string): string => formatDay(day, language, 'shortMonth');
  const name = t(`figure.${measure}`);
  return (
    <Card title={t('compare')}>
      <div className="mb-4 flex flex-wrap gap-2">
        {(['takings', 'plates', 'orders'] as const).map((each) => (
          <button
            key={each}
            type="button"
            className="chip"
            aria-pressed={each === measure}
            onClick={() => setMeasure(each)}
          >
            {t(`figure.${each}`)}
          </button>
        ))}
      </div>
      <BarChart
        title={name}
        labels={held.map(({ date: { day } }) => `${month(day)} ’${day.slice(2, 4)}`)}
        series={[{ name, values: held.map(({ figures }) => figures[MEASURES[measure]]) }]}
        write={measure === 'takings' ? (cents) => formatDollars(cents, 'short') : String}
      />
    </Card>
  );
}

export default function ArchivePage(): ReactNode {
  const t = useFishFryAdminTexts();
  const { after, before } = useListParams().page;
  const query = useFishFryArchiveQuery({ variables: { after, before } });
  const [, exportArchive] = useFishFryExportMutation();
  const [dialog, setDialog] = useState<'new' | 'next' | 'past'>();
  const close = (): void => setDialog(undefined);
  const { coming, past } = query[0].data ?? {};
  const latest = coming?.nodes.at(-1) ?? past?.nodes[0];
  const actions = (
    <>
      <Button onClick={() => setDialog('past')}>{t('past.add')}</Button>
      <Button variant={latest ? 'outline' : 'primary'} onClick={() => setDialog('new')}>
        <Plus className="size-5" />
        {t('start.new')}
      </Button>
      {latest && (
        <Button variant="primary" onClick={() => setDialog('next')}>
          <Copy className="size-5" />
          {t('start.next')}
        </Button>
      )}
    </>
  );
  return (
    <AdminPage title={t('title')} description={t('description')} actions={actions}>
      {coming && coming.nodes.length > 0 && (
        <section>
          <h2 className="mb-2 text-xl">{t('coming')}</h2>
          <FishFryTable rows={coming.nodes} />
        </section>
      )}
      {past && <Comparison fries={past.nodes} />}
      <section>
        <div className="mb-2 flex flex-wrap items-center gap-2">
          <h2 className="mr-auto text-xl">{t('past.title')}</h2>
          {Boolean(past?.totalCount) && (
            <ExportButtons send={(format) => exportArchive({ format }, { refetch: false })} />
          )}
        </div>
        <PagedList
          query={query}
          connection={(data) => data.past}
          empty={{ icon: Fish, title: t('past.emptyTitle'), description: t('past.emptyDescription') }}
        >
          {(rows) => <FishFryTable rows={rows} />}
        </PagedList>
      </section>
      {dialog === 'past' && <PastDialog onClose={close} />}
      {(dialog === 'new' || dialog === 'next') && (
        <StartDialog original={dialog === 'next' ? latest : undefined} onClose={close} />
      )}
    </AdminPage>
  );
}
