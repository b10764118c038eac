import { ArrowDown, ArrowUp } from 'lucide-react';
import { use, type ReactNode } from 'react';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useAction } from '#shared/api/use-action.ts';
import { ReadOnly } from '#shared/ui/read-only.ts';
import { EditButton } from './edit-button.tsx';
import { useAdminTexts } from './texts.ts';
import { useOpenItem } from './use-open-item.ts';

interface ListedItem {
  id: string;
  name: string;
  detail: string;
  picture?: ReactNode;
  badges: ReactNode;
}

interface Props {
  items: ListedItem[];
  move: (to: { id: string; position: number }) => Promise<MutationAnswer<MutationData>>;
}

export function OrderedList({ items, move }: Props): ReactNode {
  const t = useAdminTexts();
  const isReadOnly = use(ReadOnly);
  const act = useAction();
  const [, open] = useOpenItem();
  return (
    <ol className="border-line divide-line divide-y rounded-2xl border bg-white">
      {items.map(({ id, name, detail, picture, badges }, index) => (
        <li key={id} className="flex flex-wrap items-center gap-x-4 gap-y-2 p-4">
          {picture}
          <div className="grid min-w-0 flex-[1_1_9rem] gap-1 leading-snug">
            <h2 className="font-sans text-lg font-semibold">{name}</h2>
            {detail && <p className="text-soft">{detail}</p>}
            {badges}
          </div>
          <div className="ml-auto flex flex-wrap items-center gap-1">
            {(
              [
                ['moveUp', ArrowUp, index - 1],
                ['moveDown', ArrowDown, index + 1],
              ] as const
            ).map(([label, Icon, position]) => (
              <button
                key={label}
                type="button"
                className="icon-button"
                aria-label={t(label, { name })}
                hidden={isReadOnly}
                disabled={!items[position]}
                onClick={() => void act(move({ id, position }))}
              >
                <Icon className="size-5" />
              </button>
            ))}
            <EditButton name={name} onClick={() => open(id)} />
          </div>
        </li>
      ))}
    </ol>
  );
}
