import { Library, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Pager, type PageInfo } from '#shared/ui/pager.tsx';
import { SearchForm } from '#shared/ui/search-form.tsx';
import { EmptyState, Loaded, Skeleton, type Query } from '#shared/ui/states.tsx';
import { useStudyPageTexts } from './texts.ts';

interface Props<Data, Row> {
  kind: 'past' | 'devotionals';
  query: Query<Data>;
  connection: (data: Data) => { nodes: Row[]; pageInfo: PageInfo };
  children: (row: Row) => ReactNode;
}

export function Archive<Data, Row extends { path: string }>(props: Props<Data, Row>): ReactNode {
  const { kind, query, connection, children } = props;
  const t = useStudyPageTexts();
  const { page, set } = useListParams();
  const nothing = page.search
    ? { icon: SearchX, title: t('noMatch'), description: t('noMatchHint') }
    : { icon: Library, title: t(`${kind}.empty`), description: t(`${kind}.emptyHint`) };
  return (
    <div className="shell pt-8 pb-20">
      <div className="mb-4 max-w-xl">
        <SearchForm label={t(`${kind}.search`)} value={page.search} onSearch={(search) => set({ search })} />
      </div>
      <Loaded query={query} placeholder={<Skeleton shape="h-32" />}>
        {(data) => {
          const { nodes, pageInfo } = connection(data);
          return (
            <div>
              <div role="status">{nodes.length === 0 && <EmptyState {...nothing} />}</div>
              <ul className="divide-line divide-y empty:hidden">
                {nodes.map((row) => (
                  <li key={row.path} className="relative py-6">
                    {children(row)}
                  </li>
                ))}
              </ul>
              <Pager pageInfo={pageInfo} />
            </div>
          );
        }}
      </Loaded>
    </div>
  );
}
