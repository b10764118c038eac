import { MessageCircleHeart } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOwnEncouragementsQuery, usePrayerEntryRemoveMutation } from '#generated/prayer-writing.ts';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Pager } from '#shared/ui/pager.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { usePrayerTexts } from '../texts.ts';
import { RemoveEntry } from './remove-entry.tsx';

export default function OwnEncouragements(): ReactNode {
  const t = usePrayerTexts();
  const format = useFormat();
  const { after, before } = useListParams().page;
  const [, remove] = usePrayerEntryRemoveMutation();
  return (
    <Loaded query={useOwnEncouragementsQuery({ variables: { after, before }, requestPolicy: 'cache-and-network' })}>
      {({ viewer: { encouragements } }) => (
        <div className="mt-8">
          {encouragements.nodes.length === 0 && (
            <EmptyState icon={MessageCircleHeart} title={t('empty.written')} description={t('empty.writtenHint')} />
          )}
          <ul className="grid grid-cols-1 gap-6 empty:hidden">
            {encouragements.nodes.map(({ id, writtenOn, body }) => (
              <li key={id} className="border-line border-l-2 pl-4">
                <div className="flex items-center justify-between gap-3">
                  <span className="text-soft text-base">{format.day(writtenOn)}</span>
                  <RemoveEntry body={body} remove={() => remove({ id })} />
                </div>
                <p className="measure whitespace-pre-wrap">{body}</p>
              </li>
            ))}
          </ul>
          <Pager pageInfo={encouragements.pageInfo} />
        </div>
      )}
    </Loaded>
  );
}
