import { FileSpreadsheet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { useFormat } from '#shared/format.ts';
import { Badge, type Tone } from '#shared/ui/notice.tsx';
import type { PageInfo } from '#shared/ui/pager.tsx';
import type { Query } from '#shared/ui/states.tsx';
import { importPath, type ImportRun } from './layout.ts';
import { useImportingTexts } from './texts.ts';

const TONES: Partial<Record<ImportRun['status'], Tone>> = { done: 'success', failed: 'error' };

interface Props<Data, Run> {
  query: Query<Data>;
  connection: (data: Data) => { nodes: Run[]; totalCount: number; pageInfo: PageInfo };
  listPath: string;
  summary: (run: Run) => ReactNode;
  undo: (run: Run) => ReactNode;
}

export function ImportList<Data, Run extends ImportRun>({
  listPath,
  summary,
  undo,
  ...list
}: Props<Data, Run>): ReactNode {
  const t = useImportingTexts();
  const format = useFormat();
  return (
    <section>
      <h2 className="mt-3 mb-2 text-xl">{t('history.title')}</h2>
      <PagedList
        {...list}
        empty={{ icon: FileSpreadsheet, title: t('history.empty'), description: t('history.emptyHint') }}
        columns={[
          {
            title: t('history.file'),
            cell: ({ id, fileName, createdAt, actorName }) => (
              <>
                <Link className="link tap wrap-anywhere" to={importPath(listPath, id)}>
                  {fileName}
                </Link>
                <span className="text-soft block text-sm">
                  {format.instant(createdAt)} · {actorName}
                </span>
              </>
            ),
          },
          {
            title: t('history.result'),
            cell: (run) => (
              <>
                <Badge tone={TONES[run.status]}>{t(`state.${run.status}`)}</Badge>
                <span className="text-soft block text-sm">{summary(run)}</span>
              </>
            ),
          },
          { cell: undo },
        ]}
      />
    </section>
  );
}
