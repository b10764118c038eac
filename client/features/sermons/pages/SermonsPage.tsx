import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useSermonArchiveQuery, type ListedSermonFragment } from '#generated/sermons.ts';
import { useFormat } from '#shared/format.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Facts } from '#shared/ui/facts.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Loaded, LoadingPage } from '#shared/ui/states.tsx';
import { Archive } from '../components/archive.tsx';
import { Podcast } from '../components/podcast.tsx';
import { SermonAudio } from '../components/sermon-audio.tsx';
import { SermonPicture } from '../components/sermon-picture.tsx';
import { useSermonTexts } from '../texts.ts';

function Latest({ sermon }: { sermon: ListedSermonFragment }): ReactNode {
  const t = useSermonTexts();
  const format = useFormat();
  const path = `/sermons/${sermon.slug}`;
  return (
    <section className="shell grid grid-cols-1 items-center gap-x-14 pt-4 md:grid-cols-[19rem_1fr]">
      <SermonPicture image={sermon.image} sizes="480px" className="arch aspect-4/5 w-full max-md:hidden" />
      <div>
        <p className="eyebrow mb-2">{t('latest')}</p>
        <h2 className="text-title">
          <Link to={path} className="hover:text-accent">
            {sermon.title}
          </Link>
        </h2>
        <p className="text-soft mt-2">
          <Facts>{[format.day(sermon.day), sermon.speaker, sermon.passage?.name]}</Facts>
        </p>
        <SermonAudio sermon={sermon} />
        {!sermon.audio && (
          <ButtonLink to={path} variant="primary" className="mt-6">
            <Play className="size-5 fill-current" /> {t('watch')}
          </ButtonLink>
        )}
      </div>
    </section>
  );
}

export default function SermonsPage(): ReactNode {
  const t = useSermonTexts();
  return (
    <>
      <PageHeader title={t('title')} description={t('description')} />
      <Loaded query={useSermonArchiveQuery()} placeholder={<LoadingPage />}>
        {({ latestSermon, sermonFilters }) => (
          <>
            {latestSermon && <Latest sermon={latestSermon} />}
            <Archive filters={sermonFilters} />
          </>
        )}
      </Loaded>
      <Podcast />
    </>
  );
}
