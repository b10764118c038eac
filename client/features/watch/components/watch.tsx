import { lazy, Suspense, type ReactNode } from 'react';
import { useWatchQuery, type WatchQuery } from '#generated/watch.ts';
import { ErrorBoundary } from '#shared/errors/error-boundary.tsx';
import { useMediaTexts } from '#shared/media/texts.ts';
import { VideoPlayer } from '#shared/media/video-player.tsx';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Loaded, LoadingPage, Skeleton } from '#shared/ui/states.tsx';
import { useHydrated } from '#shared/use-hydrated.ts';
import { useWatchTexts } from '../texts.ts';
import { Countdown } from './countdown.tsx';
import { LiveFollower } from './live-follower.tsx';
import { OffAir } from './off-air.tsx';

const Chat = lazy(() => import('./chat.tsx'));

type Stream = NonNullable<WatchQuery['live']['stream']>;

function ChatPanel({ streamId }: { streamId: string }): ReactNode {
  const t = useWatchTexts();
  const waiting = <Skeleton count={4} className="grid gap-3 p-4" />;
  return (
    <section aria-label={t('chat.title')} className="on-light bg-cream flex min-h-[28rem] min-w-0 flex-col rounded-2xl">
      <h2 className="border-line border-b px-4 py-3 text-xl">{t('chat.title')}</h2>
      <ErrorBoundary level="section">
        <Suspense fallback={waiting}>{useHydrated() ? <Chat key={streamId} streamId={streamId} /> : waiting}</Suspense>
      </ErrorBoundary>
    </section>
  );
}

function OnAir({ stream, children }: { stream: Stream; children: ReactNode }): ReactNode {
  const t = useWatchTexts();
  const media = useMediaTexts();
  const { title, video, isChatOpen } = stream;
  const poster = <img src="/art/hero/sunday.webp" alt="" className="size-full object-cover" />;
  return (
    <>
      <PageMeta title={t('title')} description={t('description')} />
      <div className="on-ink pt-4 pb-12 md:pb-20">
        <div className="shell">
          <p
            role="status"
            className={
              video
                ? 'bg-clay inline-flex items-center gap-2 rounded-2xl px-3 py-0.5 text-base font-semibold text-white'
                : 'eyebrow'
            }
          >
            {video && <span className="size-2 flex-none animate-pulse rounded-full bg-white" />}
            {t(video ? 'liveNow' : 'upcoming')}
          </p>
          <h1 className="text-title mt-2">{title}</h1>
          <p className="text-soft mt-1 mb-6">
            {[stream.speaker, media(`spoken.${stream.spokenLanguage}`)].filter(Boolean).join(' · ')}
          </p>
          <div className={`grid grid-cols-1 gap-6 ${isChatOpen ? 'lg:grid-cols-[1fr_23rem]' : ''}`}>
            {video ? (
              <VideoPlayer {...{ video, title, poster }} playLabel={t('join')} />
            ) : (
              <Countdown startsAt={stream.startsAt} {...{ poster, isChatOpen }} />
            )}
            {isChatOpen && <ChatPanel streamId={stream.id} />}
          </div>
        </div>
      </div>
      <div className="shell grid grid-cols-1 items-center gap-x-16 pt-4 pb-12 md:grid-cols-2 md:pt-8 md:pb-16">
        <div className="mt-8">
          <h2 className="text-3xl">{t('takePart')}</h2>
          <div className="mt-5 flex flex-wrap gap-3">
            <ButtonLink to="/prayer">{t('askPrayer')}</ButtonLink>
            <ButtonLink to="/give">{t('give')}</ButtonLink>
            <ButtonLink to="/plan-visit">{t('planVisit')}</ButtonLink>
          </div>
        </div>
        {children}
      </div>
    </>
  );
}

export function Watch({ latestSermon }: { latestSermon: ReactNode }): ReactNode {
  const query = useWatchQuery();
  return (
    <>
      <LiveFollower refetch={query[1]} />
      <Loaded query={query} placeholder={<LoadingPage />}>
        {({ live: { phase, stream } }) =>
          stream ? (
            <OnAir stream={stream}>{latestSermon}</OnAir>
          ) : (
            <OffAir hasStreamed={phase === 'offAir'}>{latestSermon}</OffAir>
          )
        }
      </Loaded>
    </>
  );
}
