import type { ReactNode } from 'react';
import { LatestSermon } from '#features/sermons/latest/latest-sermon.tsx';
import { Watch } from '#features/watch/components/watch.tsx';

export default function WatchPage(): ReactNode {
  return <Watch latestSermon={<LatestSermon />} />;
}
