import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePeopleImportQuery, type PeopleImportQuery } from '#generated/people-transfer.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ImportResult, ImportStage } from '#shared/importing/import-stage.tsx';
import { Tally } from '#shared/importing/tally.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Card } from '#shared/ui/card.tsx';
import { Pager } from '#shared/ui/pager.tsx';
import { TRANSFER_PATH } from './choices.ts';
import { ImportReview } from './import-review.tsx';
import { useTransferTexts } from './texts.ts';
import { UndoButton } from './undo-button.tsx';

type Run = NonNullable<PeopleImportQuery['peopleImport']>;

function Result({ run }: { run: Run }): ReactNode {
  const t = useTransferTexts();
  const { counts, undoCounts, keptPeople } = run;
  const figures = undoCounts
    ? (['removed', 'restored', 'kept'] as const).map((name): [string, number] => [t(`tally.${name}`), undoCounts[name]])
    : (['added', 'updated', 'unchanged', 'leftOut'] as const).map((name): [string, number] => [
        t(`tally.${name}`),
        counts?.[name] ?? 0,
      ]);
  return (
    <>
      <ImportResult
        run={run}
        listPath={TRANSFER_PATH}
        see={{ to: '/admin/members', label: t('result.seePeople') }}
        undo={<UndoButton run={run} />}
      >
        <Tally figures={figures} />
      </ImportResult>
      {keptPeople.nodes.length > 0 && (
        <Card title={t('result.keptTitle')} description={t('result.keptHint')}>
          <ul className="sm:columns-2">
            {keptPeople.nodes.map(({ id, name }) => (
              <li key={id}>
                <Link className="link tap" to={`/admin/members/${id}`}>
                  {name}
                </Link>
              </li>
            ))}
          </ul>
          <Pager pageInfo={keptPeople.pageInfo} />
        </Card>
      )}
    </>
  );
}

export function OneImport({ id }: { id: string }): ReactNode {
  const t = useTransferTexts();
  const { after, before } = useListParams().page;
  const query = usePeopleImportQuery({ variables: { id, after, before }, requestPolicy: 'cache-and-network' });
  const run = query[0].data?.peopleImport;
  return (
    <AdminPage title={t('import.title')} description={run?.fileName ?? t('description')}>
      <ImportStage
        {...{ query, run }}
        listPath={TRANSFER_PATH}
        review={<ImportReview id={id} />}
        result={(ended) => <Result run={ended} />}
      />
    </AdminPage>
  );
}
