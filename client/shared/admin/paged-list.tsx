import { SearchX } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Pager, type PageInfo } from '#shared/ui/pager.tsx';
import { EmptyState, Loaded, type Query } from '#shared/ui/states.tsx';
import { useAdminTexts } from './texts.ts';

interface Connection<Row> {
  nodes: Row[];
  totalCount: number;
  pageInfo: PageInfo;
}

interface Props<Data, Row> {
  query: Query<Data>;
  connection: (data: Data) => Connection<Row>;
  empty: ComponentProps<typeof EmptyState>;
  /** Usually a Table. */
  children: (rows: Row[]) => ReactNode;
}

/** One page of a connection, with its loading, error, empty and no-match states. */
export function PagedList<Data, Row>({ query, connection, empty, children }: Props<Data, Row>): ReactNode {
  const t = useAdminTexts();
  const { search } = useListParams().page;
  const nothing = search ? { icon: SearchX, title: t('list.noMatch'), description: t('list.noMatchHint') } : empty;
  return (
    <Loaded query={query}>
      {(data) => {
        const { nodes, totalCount, pageInfo } = connection(data);
        return (
          <div>
            <p role="status" className={totalCount ? 'text-soft mb-2 text-sm' : 'sr-only'}>
              {t('list.total', { count: totalCount })}
            </p>
            {nodes.length < totalCount && (
              <p className="mb-2 hidden text-sm font-semibold print:block">
                {t('list.printed', { count: nodes.length })}
              </p>
            )}
            {nodes.length > 0 ? children(nodes) : <EmptyState {...nothing} />}
            <Pager pageInfo={pageInfo} />
          </div>
        );
      }}
    </Loaded>
  );
}
