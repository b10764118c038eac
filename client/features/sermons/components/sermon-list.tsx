import { FileText, Headphones, MonitorPlay } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ListedSermonFragment } from '#generated/sermons.ts';
import { useFormat } from '#shared/format.ts';
import { useMediaTexts } from '#shared/media/texts.ts';
import { Facts } from '#shared/ui/facts.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { useSermonTexts } from '../texts.ts';
import { SermonPicture } from './sermon-picture.tsx';

function Row({ sermon }: { sermon: ListedSermonFragment }): ReactNode {
  const t = useSermonTexts();
  const media = useMediaTexts();
  const format = useFormat();
  const { audio, video } = sermon;
  const ways = [
    audio && { Icon: Headphones, label: t('minutes', { count: Math.max(1, Math.round(audio.seconds / 60)) }) },
    video && { Icon: MonitorPlay, label: t('video') },
    !audio && !video && { Icon: FileText, label: t('notes') },
  ];
  return (
    <li className="border-line group relative flex flex-wrap items-start gap-x-4 gap-y-3 border-t py-6 sm:gap-x-7">
      <SermonPicture
        image={sermon.image}
        sizes="240px"
        className="arch aspect-4/5 w-[76px] rounded-b-lg sm:w-[132px] sm:rounded-b-xl"
      />
      <div className="min-w-0 flex-[1_1_10rem]">
        <p className="text-soft text-base">
          <Facts>{[format.day(sermon.day), sermon.series?.title]}</Facts>
        </p>
        <h3 className="text-2xl">
          <Link to={`/sermons/${sermon.slug}`} className="group-hover:text-accent after:absolute after:inset-0">
            {sermon.title}
          </Link>
        </h3>
        <p className="mt-1 text-base font-semibold">
          <Facts>{[sermon.speaker, sermon.passage?.name]}</Facts>
        </p>
        <p className="text-soft measure mt-1 line-clamp-2 max-sm:hidden">{sermon.summary}</p>
        <p className="text-soft mt-2 flex flex-wrap items-center gap-x-4 gap-y-1 text-base">
          {ways.map(
            (way) =>
              way && (
                <span key={way.label} className="flex items-center gap-1.5">
                  <way.Icon className="text-accent size-4.5" /> {way.label}
                </span>
              ),
          )}
          <span>{media(`spoken.${sermon.spokenLanguage}`)}</span>
          {sermon.isSample && <Badge>{t('sample')}</Badge>}
        </p>
      </div>
    </li>
  );
}

export function SermonList({ sermons }: { sermons: ListedSermonFragment[] }): ReactNode {
  return (
    <ul>
      {sermons.map((sermon) => (
        <Row key={sermon.slug} sermon={sermon} />
      ))}
    </ul>
  );
}
