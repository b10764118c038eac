import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAdmin } from '#shared/admin/admin.ts';
import { Tick } from '#shared/forms/fields.tsx';
import { buttonClass } from '#shared/ui/button.tsx';
import { Dropdown, DROPDOWN_ITEM } from '#shared/ui/dropdown.tsx';
import { useListTexts } from './texts.ts';
import type { Ticks } from './use-ticks.ts';

const ACTION_SCOPES = {
  tag: 'admin:people',
  untag: 'admin:people',
  language: 'admin:people',
  group: 'admin:groups',
  assign: 'admin:inbox',
};

export type BulkAction = keyof typeof ACTION_SCOPES;

interface Props {
  ticks: Ticks;
  pageIds: string[];
  totalCount: number;
  onChoose: (action: BulkAction) => void;
}

export function SelectionBar({ ticks, pageIds, totalCount, onChoose }: Props): ReactNode {
  const t = useListTexts();
  const { canChange } = useAdmin();
  const { count } = ticks;
  const actions = (Object.keys(ACTION_SCOPES) as BulkAction[]).filter((action) => canChange(ACTION_SCOPES[action]));
  return (
    <div className="mb-2 flex flex-wrap items-center gap-x-4 sm:px-4 text-base print:hidden">
      <Tick
        label={t('select.page')}
        checked={pageIds.every(ticks.has)}
        onChange={({ target }) => ticks.set(pageIds, target.checked)}
      />
      {count > 0 && count < totalCount && (
        <button type="button" className="link tap" onClick={ticks.tickEveryone}>
          {t('select.everyone', { count: totalCount })}
        </button>
      )}
      <div className="flex flex-1 basis-80 flex-wrap items-center justify-between gap-x-3 sm:justify-end sm:gap-x-4">
        <span role="status" className="font-semibold empty:sr-only">
          {count > 0 && t('select.count', { count })}
        </span>
        {count > 0 && (
          <>
            <button type="button" className="link tap" onClick={ticks.clear}>
              {t('select.clear')}
            </button>
            <Dropdown
              className={buttonClass({ variant: 'primary', isSmall: true })}
              trigger={
                <>
                  {t('select.actions')} <ChevronDown className="size-5" />
                </>
              }
            >
              {actions.map((action) => (
                <button key={action} type="button" className={DROPDOWN_ITEM} onClick={() => onChoose(action)}>
                  {t(`bulk.${action}.title`)}
                </button>
              ))}
            </Dropdown>
          </>
        )}
      </div>
    </div>
  );
}

export function RowTick({ ticks, id, name }: { ticks: Ticks; id: string; name: string }): ReactNode {
  const t = useListTexts();
  return (
    <label className="-ml-2.5 grid size-11 flex-none cursor-pointer place-items-center print:hidden">
      <input
        type="checkbox"
        className="accent-clay size-6"
        aria-label={t('select.person', { name })}
        checked={ticks.has(id)}
        onChange={({ target }) => ticks.set([id], target.checked)}
      />
    </label>
  );
}
