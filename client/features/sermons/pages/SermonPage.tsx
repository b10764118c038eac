import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { useSermonQuery, useSermonsQuery, type SermonQuery } from '#generated/sermons.ts';
import { useFormat } from '#shared/format.ts';
import { useMediaTexts } from '#shared/media/texts.ts';
import { VideoPlayer } from '#shared/media/video-player.tsx';
import NotFoundPage from '#shared/routing/NotFoundPage.tsx';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Facts } from '#shared/ui/facts.tsx';
import { FormattedText } from '#shared/ui/formatted-text.tsx';
import { Loaded, LoadingPage } from '#shared/ui/states.tsx';
import { SermonAudio } from '../components/sermon-audio.tsx';
import { SermonList } from '../components/sermon-list.tsx';
import { SermonPicture } from '../components/sermon-picture.tsx';
import { useSermonTexts } from '../texts.ts';

interface Props {
  sermon: NonNullable<SermonQuery['sermon']>;
}

function Stage({ sermon }: Props): ReactNode {
  const t = useSermonTexts();
  const media = useMediaTexts();
  const format = useFormat();
  const { title, series, video, image } = sermon;
  const facts = [format.day(sermon.day), sermon.speaker, media(`spoken.${sermon.spokenLanguage}`)].filter(Boolean);
  return (
    <div className="on-ink pt-6 pb-12 md:pt-10 md:pb-20">
      <PageMeta {...{ title, image }} description={sermon.summary || facts.join(' · ')} />
      <div
        className={`shell grid grid-cols-1 items-center gap-x-14 gap-y-8 ${video ? 'lg:grid-cols-[1fr_1.5fr]' : 'md:grid-cols-[1.7fr_1fr]'}`}
      >
        <div>
          <p className="eyebrow mb-3">{series?.title ?? t('sermon')}</p>
          <h1 className={`text-title ${video ? '' : 'lg:text-6xl'}`}>{title}</h1>
          <p className="text-soft mt-3">
            <Facts>{facts}</Facts>
          </p>
          <SermonAudio sermon={sermon} />
        </div>
        {video ? (
          <VideoPlayer
            {...{ video, title }}
            poster={<SermonPicture image={image} sizes="720px" loading="eager" className="size-full" />}
          />
        ) : (
          <div className="arch border-accent/40 mx-auto w-full max-w-[260px] border p-2.5 md:max-w-[380px]">
            <SermonPicture
              image={image}
              sizes="(min-width: 768px) 600px, 400px"
              loading="eager"
              className="arch aspect-4/5 w-full rounded-b-xl"
            />
          </div>
        )}
      </div>
    </div>
  );
}

function Notes({ sermon: { summary, notesHtml, passage } }: Props): ReactNode {
  const t = useSermonTexts();
  if (!summary && !notesHtml && !passage) return null;
  return (
    <section className="shell grid grid-cols-1 items-start gap-x-14 gap-y-8 py-12 md:grid-cols-[19rem_1fr] md:py-20">
      {passage && (
        <div className="border-clay border-l-2 pl-5">
          <p className="eyebrow">{t('passage')}</p>
          <p className="font-display text-2xl">{passage.name}</p>
          <Link to={passage.path} className="link tap">
            <BookOpen className="size-5" /> {t('readPassage')}
          </Link>
        </div>
      )}
      <div className={`grid grid-cols-1 gap-8 ${passage ? '' : 'md:col-span-2'}`}>
        {summary && <p className="font-display max-w-[46ch] text-2xl leading-snug whitespace-pre-line">{summary}</p>}
        {notesHtml && (
          <div>
            <h2 className="eyebrow mb-4 font-sans">{t('notes')}</h2>
            <FormattedText html={notesHtml} />
          </div>
        )}
      </div>
    </section>
  );
}

function More({ sermon: { slug, series } }: Props): ReactNode {
  const t = useSermonTexts();
  const [{ data }] = useSermonsQuery({ variables: { first: 4, seriesId: series?.id } });
  const others = data?.sermons.nodes.filter((other) => other.slug !== slug).slice(0, 3) ?? [];
  if (others.length === 0) return null;
  return (
    <section className="bg-sand py-12 md:py-20">
      <div className="shell grid grid-cols-1 items-start gap-x-14 gap-y-6 lg:grid-cols-[19rem_1fr]">
        <div>
          <h2 className="text-3xl">{t(series ? 'moreInSeries' : 'more')}</h2>
          <ButtonLink isSmall to={series ? `/sermons?series=${series.id}#archive` : '/sermons'} className="mt-4">
            {t(series ? 'wholeSeries' : 'showAll')}
          </ButtonLink>
        </div>
        <SermonList sermons={others} />
      </div>
    </section>
  );
}

export default function SermonPage(): ReactNode {
  const { slug = '' } = useParams();
  return (
    <Loaded query={useSermonQuery({ variables: { slug } })} placeholder={<LoadingPage />}>
      {({ sermon }) =>
        sermon ? (
          <article key={sermon.slug}>
            <Stage sermon={sermon} />
            <Notes sermon={sermon} />
            <More sermon={sermon} />
          </article>
        ) : (
          <NotFoundPage />
        )
      }
    </Loaded>
  );
}
