import type { ReactNode } from 'react';
import { useLedgerTotalQuery, type GiftFilterInput } from '#generated/ledger-gifts.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ListSelect, ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { useListParams, wholeDay } from '#shared/routing/use-list-params.ts';
import { Dollars } from '../figures.tsx';
import { useFunds } from '../funds/use-funds.ts';
import { useGivingTexts } from '../texts.ts';
import { ExportButton } from './export-button.tsx';
import { GiftList } from './gift-list.tsx';
import { METHODS, useMethodChoices } from './gift-words.ts';

function DayFilter({ param }: { param: 'from' | 'to' }): ReactNode {
  const t = useGivingTexts();
  const { get, set } = useListParams();
  return (
    <label className="flex max-w-full min-w-0 flex-wrap items-center gap-x-2 max-sm:w-full">
      <span className="min-w-12 font-semibold sm:min-w-0">{t(param)}</span>
      <input
        type="date"
        className="input min-h-11 w-auto max-w-full grow text-base"
        max="2999-12-31"
        defaultValue={get(param) ?? ''}
        onChange={({ target }) => set({ [param]: wholeDay(target.value) })}
      />
    </label>
  );
}

export default function LedgerPage(): ReactNode {
  const t = useGivingTexts();
  const { get, choice } = useListParams();
  const funds = useFunds().all;
  const methods = useMethodChoices();
  const show = choice('show', ['unattached', 'corrected']);
  const filter: GiftFilterInput = {
    search: get('search'),
    from: wholeDay(get('from')),
    to: wholeDay(get('to')),
    fundId: get('fund'),
    method: choice('method', METHODS),
    hasPerson: show === 'unattached' ? false : null,
    isCorrected: show === 'corrected' || null,
  };
  const total = useLedgerTotalQuery({ variables: { filter } })[0].data?.givingTotal;
  const shows = (['all', 'unattached', 'corrected'] as const).map((name) => ({
    value: name === 'all' ? '' : name,
    label: t(`ledger.${name}`),
  }));
  return (
    <AdminPage
      title={t('ledger.title')}
      description={t('ledger.description')}
      actions={<ExportButton filter={filter} />}
    >
      <div className="grid grid-cols-1 gap-2">
        <ListToolbar>
          <ListSelect param="show" label={t('show')} choices={shows} />
          <ListSelect
            param="fund"
            label={t('field.fund')}
            choices={[{ value: '', label: t('ledger.allFunds') }, ...funds]}
          />
          <ListSelect
            param="method"
            label={t('field.method')}
            choices={[{ value: '', label: t('ledger.allMethods') }, ...methods]}
          />
        </ListToolbar>
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <DayFilter param="from" />
          <DayFilter param="to" />
          {total !== undefined && (
            <p role="status" className="ml-auto">
              {t('total')} <Dollars cents={total} className="font-display ml-1 text-2xl" />
            </p>
          )}
        </div>
      </div>
      <GiftList filter={filter} />
    </AdminPage>
  );
}
