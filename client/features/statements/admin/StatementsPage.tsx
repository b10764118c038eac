import { FileText, Mail, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useStatementYearQuery, type StatementYearQuery } from '#generated/statements.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { useOpenItem } from '#shared/admin/use-open-item.ts';
import { formatDollars } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { LetterDialog } from './letter-dialog.tsx';
import { Runs } from './runs.tsx';
import { CouplesDialog, EmailAllDialog, PrintDialog } from './sending-dialogs.tsx';
import { StatementTable } from './statement-table.tsx';
import { useStatementAdminTexts } from './texts.ts';

const VIEWS = ['all', 'due', 'changed', 'noAddress', 'noEmail', 'joint', 'held'] as const;

function Summary({ statementYear: overview, statementSettings: letter }: StatementYearQuery): ReactNode {
  const t = useStatementAdminTexts();
  const { set } = useListParams();
  const [dialog, open] = useOpenItem();
  const onClose = (): void => open(null);
  const { year, years, count, dueCount, changedCount, heldCount, toEmailCount, cents, anonymousCents } = overview;
  const canEmailAll = letter.canEmail && toEmailCount > 0;
  const figures = { count, due: dueCount, cents: formatDollars(cents), anonymous: formatDollars(anonymousCents) };
  return (
    <>
      <section aria-label={t('summary.title', { year })} className="card grid grid-cols-1 gap-5">
        <div className="flex flex-wrap items-center justify-between gap-3">
          <select
            aria-label={t('year')}
            className="input font-display w-auto text-2xl"
            value={year}
            onChange={({ target }) => set({ year: target.value })}
          >
            {years.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
          <div className="flex flex-wrap gap-2">
            <Button
              isSmall
              variant={canEmailAll ? 'primary' : 'outline'}
              disabled={!canEmailAll}
              onClick={() => open('email')}
            >
              <Mail className="size-5" /> {t('email.open')}
            </Button>
            <Button
              isSmall
              variant={!canEmailAll && dueCount > 0 ? 'primary' : 'outline'}
              disabled={overview.toPrintCount === 0}
              onClick={() => open('print')}
            >
              <Printer className="size-5" /> {t('print.open')}
            </Button>
          </div>
        </div>
        <dl className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,7.5rem),1fr))] gap-4">
          {(['count', 'due', 'cents', 'anonymous'] as const).map((name) => (
            <div key={name}>
              <dt className="text-soft text-sm">{t(`summary.${name}`)}</dt>
              <dd className="font-display text-xl sm:text-2xl">{figures[name]}</dd>
            </div>
          ))}
        </dl>
        {changedCount > 0 && <Notice tone="error">{t('changed', { count: changedCount })}</Notice>}
        {heldCount > 0 && (
          <Notice>
            {t('held', { count: heldCount })}{' '}
            <Link className="link" to="/admin/confirmations">
              {t('review')}
            </Link>
          </Notice>
        )}
        {letter.hasPlaceholders && <Notice>{t('placeholders')}</Notice>}
        {!letter.canEmail && <Notice>{t('emailOff')}</Notice>}
        <div className="border-line -mb-2 flex flex-wrap gap-x-6 border-t pt-2">
          <button type="button" className="link tap text-left" onClick={() => open('letter')}>
            {t('letter.title')}
          </button>
          <ForChanges>
            <button type="button" className="link tap text-left" onClick={() => open('couples')}>
              {t('couples.title')}
            </button>
          </ForChanges>
        </div>
      </section>
      {dialog === 'letter' && <LetterDialog letter={letter} onClose={onClose} />}
      {dialog === 'couples' && <CouplesDialog {...{ overview, onClose }} />}
      {dialog === 'email' && <EmailAllDialog {...{ overview, onClose }} />}
      {dialog === 'print' && <PrintDialog {...{ overview, onClose }} />}
    </>
  );
}

export default function StatementsPage(): ReactNode {
  const t = useStatementAdminTexts();
  const { page, get, choice } = useListParams();
  const year = Number(/^(19|20)\d\d$/.exec(get('year') ?? '')?.[0]) || null;
  const query = useStatementYearQuery({ variables: { ...page, year, view: choice('view', VIEWS) ?? 'all' } });
  return (
    <AdminPage title={t('title')} description={t('description')}>
      <Loaded query={query}>
        {(data) => (
          <>
            <Summary {...data} />
            <Runs
              key={data.statementYear.year}
              year={data.statementYear.year}
              onEnded={() => query[1]({ requestPolicy: 'network-only' })}
            />
            <PagedList
              query={[{ data, fetching: false }, query[1]]}
              isSearchable
              filters={[
                {
                  param: 'view',
                  label: t('show'),
                  choices: VIEWS.map((value) => ({ value, label: t(`view.${value}`) })),
                },
              ]}
              connection={({ statementYear }) => statementYear.statements}
              empty={{ icon: FileText, title: t('empty'), description: t('emptyText') }}
            >
              {(rows) => (
                <StatementTable year={data.statementYear.year} rows={rows} canEmail={data.statementSettings.canEmail} />
              )}
            </PagedList>
          </>
        )}
      </Loaded>
    </AdminPage>
  );
}
