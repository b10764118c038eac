import type { ReactNode } from 'react';
import { TextField } from '#shared/forms/fields.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Loaded, type Query } from '#shared/ui/states.tsx';
import { useAdminTexts } from './texts.ts';

export interface PickerProps<Picked> {
  title: string;
  onPick: (picked: Picked) => unknown;
  onClose: () => void;
  /** Stands below the results. */
  children?: ReactNode;
}

interface SearchProps<Data, Row> extends PickerProps<Row> {
  typed: string;
  onType: (typed: string) => void;
  query: Query<Data>;
  rows: (data: Data) => Row[];
  describe: (row: Row) => [name: string, clues: ReactNode];
}

export function SearchDialog<Data, Row extends { id: string }>(props: SearchProps<Data, Row>): ReactNode {
  const { title, typed, onType, query, rows, describe, onPick, onClose, children } = props;
  const admin = useAdminTexts();
  const option = (row: Row): ReactNode => {
    const [name, clues] = describe(row);
    return (
      <li key={row.id}>
        <button
          type="button"
          className="hover:bg-sand min-h-11 w-full rounded-xl px-3 py-2 text-left"
          onClick={() => onPick(row)}
        >
          <span className="block font-semibold">{name}</span>
          <span className="text-soft block text-sm">{clues}</span>
        </button>
      </li>
    );
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <TextField
        name="search"
        type="search"
        label={admin('list.search')}
        value={typed}
        onChange={onType}
        problems={[]}
        maxLength={200}
        autoComplete="off"
        data-first-focus
      />
      <div className="my-3 h-[min(20rem,45dvh)] overflow-y-auto">
        <Loaded query={query}>
          {(data) =>
            rows(data).length > 0 ? (
              <ul>{rows(data).map(option)}</ul>
            ) : (
              <p role="status" className="text-soft p-3">
                {admin('list.noMatch')}
              </p>
            )
          }
        </Loaded>
      </div>
      {children}
    </Dialog>
  );
}
