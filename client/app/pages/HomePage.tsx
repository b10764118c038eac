import type { ReactNode } from 'react';
import { NextEvents } from '#features/events/components/next-events.tsx';
import { RecentMoments } from '#features/gallery/components/recent-moments.tsx';
import { Home } from '#features/home/components/home.tsx';
import { LatestSermon } from '#features/sermons/latest/latest-sermon.tsx';

export default function HomePage(): ReactNode {
  return <Home nextEvents={<NextEvents />} latestSermon={<LatestSermon />} recentMoments={<RecentMoments />} />;
}
