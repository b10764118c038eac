import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useLatestSermonQuery } from '#generated/latest-sermon.ts';
import { useFormat } from '#shared/format.ts';
import { Facts } from '#shared/ui/facts.tsx';
import { SermonPicture } from '../components/sermon-picture.tsx';
import { useLatestSermonTexts } from './texts.ts';

/** One large link to the newest recording, or nothing while there is none. */
export function LatestSermon(): ReactNode {
  const t = useLatestSermonTexts();
  const format = useFormat();
  const sermon = useLatestSermonQuery()[0].data?.latestSermon;
  if (!sermon) return null;
  return (
    <Link
      to={`/sermons/${sermon.slug}`}
      className="border-line hover:border-accent mt-8 flex max-w-xl flex-wrap items-center gap-4 rounded-2xl border p-3"
    >
      <SermonPicture image={sermon.image} sizes="160px" className="arch h-[96px] w-[76px] rounded-b-lg" />
      <span className="min-w-0 flex-[1_1_8rem] leading-snug">
        <span className="text-accent flex items-center gap-2 text-base font-semibold">
          <Play className="size-4 fill-current" /> {t('latest')}
        </span>
        <span className="font-display block text-xl">{sermon.title}</span>
        <span className="text-soft text-base">
          <Facts>{[format.day(sermon.day), sermon.isSample && t('sample')]}</Facts>
        </span>
      </span>
    </Link>
  );
}
