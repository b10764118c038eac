import { SearchX } from 'lucide-react';
import type { ComponentProps, ComponentType, ReactNode } from 'react';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ListSelect } from '#shared/ui/list-controls.tsx';
import { Pager, type PageInfo } from '#shared/ui/pager.tsx';
import { EmptyState, Loaded, type Query } from '#shared/ui/states.tsx';
import { EditButton } from './edit-button.tsx';
import { NEW, useItemName, type Named } from './editing.ts';
import type { EditorProps } from './editor.tsx';
import { ListToolbar } from './list-toolbar.tsx';
import { Table, type Column } from './table.tsx';
import { useAdminTexts } from './texts.ts';
import { useLastKnown, useOpenItem } from './use-open-item.ts';

interface Connection<Row> {
  nodes: Row[];
  totalCount: number;
  pageInfo: PageInfo;
}

type Rows<Row> = Connection<Row> | Row[] | null | undefined;
type RootOf<Data> = NonNullable<Data[keyof Data]>;

/** The rows of a query whose only root field is a connection or a list. */
export type RowOf<Data, Root = RootOf<Data>> = Root extends Connection<infer Row> | (infer Row)[] ? Row : never;

/** A generated hook for a query of one item by its id. */
type ItemQuery<Data> = (options: { variables: { id: string }; pause: boolean }) => readonly [{ data?: Data }, unknown];

export interface ListProps<Data, Row, ItemData> {
  query: Query<Data>;
  /** Finds the rows, where they are not the query's first root field. */
  connection?: (data: Data) => Rows<Row>;
  /** Omitted for a list that is never empty. */
  empty?: ComponentProps<typeof EmptyState>;
  isSearchable?: boolean;
  /** Filters and sorts, beside the search box. */
  filters?: (ComponentProps<typeof ListSelect> | false)[];
  columns?: Column<NoInfer<Row>>[];
  /** In place of `columns`, for rows that are not a table. */
  children?: (rows: NoInfer<Row>[]) => ReactNode;
  /** Opens for the item that the address names in `?edit=`. A table gains an Edit button on each row. */
  editor?: ComponentType<EditorProps<RootOf<NoInfer<ItemData>>>>;
  /** Fetches the editor's item, where a row holds too little or a link may name one on another page. */
  itemQuery?: ItemQuery<ItemData>;
}

const useNoItem: ItemQuery<never> = () => [{}, undefined];

function OpenEditor<Data>(props: {
  id: string;
  rows: Named[];
  editor: ComponentType<EditorProps<RootOf<Data>>>;
  itemQuery?: ItemQuery<Data>;
}): ReactNode {
  const { id, rows, editor: ItemEditor, itemQuery: useItem = useNoItem } = props;
  const [, open] = useOpenItem();
  const [{ data }] = useItem({ variables: { id }, pause: id === NEW });
  const item = useLastKnown(
    id,
    (props.itemQuery ? Object.values<Named | null>(data ?? {}) : rows).find((each) => each?.id === id),
  );
  return (item || id === NEW) && <ItemEditor item={item as RootOf<Data> | undefined} onClose={() => open(null)} />;
}

function PageOf({ page, children }: { page: Connection<unknown>; children: ReactNode }): ReactNode {
  const t = useAdminTexts();
  const { nodes, totalCount, pageInfo } = page;
  return (
    <div>
      <p role="status" className={totalCount ? 'text-soft mb-2 text-sm' : 'sr-only'}>
        {t('list.total', { count: totalCount })}
      </p>
      {nodes.length < totalCount && (
        <p className="mb-2 hidden text-sm font-semibold print:block">{t('list.printed', { count: nodes.length })}</p>
      )}
      {children}
      <Pager pageInfo={pageInfo} />
    </div>
  );
}

const nodesOf = <Row,>(rows: Rows<Row>): Row[] => (Array.isArray(rows) ? rows : (rows?.nodes ?? []));

/** The one admin list. Its search, filters, page and open item are in the address. */
export function PagedList<Data, Row = RowOf<Data>, ItemData = { row: Row }>(
  props: ListProps<Data, Row, ItemData>,
): ReactNode {
  const { query, empty, filters, columns = [], editor, itemQuery, children } = props;
  const { connection = (data: Data) => Object.values(data as object)[0] as Rows<Row> } = props;
  const t = useAdminTexts();
  const nameOf = useItemName();
  const [openId, open] = useOpenItem();
  const { search } = useListParams().page;
  const nothing = search ? { icon: SearchX, title: t('list.noMatch'), description: t('list.noMatchHint') } : empty;
  const edit: Column<Named> = { cell: (row) => <EditButton name={nameOf(row)} onClick={() => open(row.id)} /> };

  function body(rows: Row[]): ReactNode {
    if (rows.length === 0 && nothing) return <EmptyState {...nothing} />;
    return children ? (
      children(rows)
    ) : (
      <Table rows={rows as (Row & Named)[]} columns={editor ? [...columns, edit] : columns} />
    );
  }

  return (
    <>
      {props.isSearchable && (
        <ListToolbar>{filters?.map((filter) => filter && <ListSelect key={filter.param} {...filter} />)}</ListToolbar>
      )}
      <Loaded query={query}>
        {(data) => {
          const rows = connection(data);
          return rows && !Array.isArray(rows) ? <PageOf page={rows}>{body(rows.nodes)}</PageOf> : body(nodesOf(rows));
        }}
      </Loaded>
      {editor && openId && (
        <OpenEditor
          key={openId}
          id={openId}
          rows={nodesOf(query[0].data && connection(query[0].data)) as Named[]}
          {...{ editor, itemQuery }}
        />
      )}
    </>
  );
}
