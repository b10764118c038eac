import { HandHeart } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PrayerListFragment } from '#generated/prayer.ts';
import { Pager } from '#shared/ui/pager.tsx';
import { EmptyState, Loaded, Skeleton, type Query } from '#shared/ui/states.tsx';
import { useLiveCounts } from '../use-live-counts.ts';
import { PrayerCard } from './prayer-card.tsx';

interface Props<Data> {
  query: Query<Data>;
  list: (data: Data) => PrayerListFragment;
  groupId?: string;
  empty: { title: string; description: string };
}

export function PrayerList<Data>({ query, list, groupId, empty }: Props<Data>): ReactNode {
  const withLiveCount = useLiveCounts(query[1], groupId);
  return (
    <Loaded query={query} placeholder={<Skeleton shape="h-44" className="mt-6 grid gap-6" />}>
      {(data) => {
        const { nodes, pageInfo } = list(data);
        return (
          <div>
            {nodes.length === 0 && <EmptyState icon={HandHeart} {...empty} />}
            <ul className="divide-line divide-y">
              {nodes.map((prayer) => (
                <li key={prayer.id} className="py-7">
                  <PrayerCard prayer={withLiveCount(prayer)} />
                </li>
              ))}
            </ul>
            <Pager pageInfo={pageInfo} />
          </div>
        );
      }}
    </Loaded>
  );
}
