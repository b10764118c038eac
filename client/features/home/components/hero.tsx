import { Pause, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { HomeQuery } from '#generated/home.ts';
import { useChurch } from '#shared/church/church.tsx';
import { DirectionsLink } from '#shared/church/contact.tsx';
import type { PageTexts } from '#shared/church/page-texts.ts';
import { useFormat } from '#shared/format.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { useDelay } from '#shared/use-delay.ts';
import { useHydrated } from '#shared/use-hydrated.ts';
import { useHomeTexts } from '../texts.ts';
import { HeroFilm, prefersStillness } from './hero-film.tsx';

type Slide = HomeQuery['heroSlides'][number];

/** Delays the film, so that fetching and decoding it do not slow the page's start. */
const FILM_DELAY_MS = 1000;

/** The film behind the headline when there are no slides. */
const BACKDROP: Slide = {
  id: 'backdrop',
  title: '',
  detail: '',
  isSample: false,
  filmUrl: '/art/hero/sunday.mp4',
  posterUrl: '/art/hero/sunday.webp',
};

function WorshipTimes(): ReactNode {
  const t = useHomeTexts();
  const format = useFormat();
  const { serviceTimes } = useChurch();
  return (
    <div className="on-light bg-cream flex flex-wrap items-center gap-x-10 gap-y-4 rounded-3xl p-5 shadow-2xl md:px-8 md:py-6">
      <div className="grid min-w-0 flex-[1_1_30rem] grid-cols-1 gap-x-9 md:grid-cols-[auto_1fr]">
        <h2 className="eyebrow mb-2 font-sans">{t('hero.times')}</h2>
        <dl className="flex gap-x-9 gap-y-1.5 max-md:flex-col md:col-span-2 md:flex-wrap">
          {serviceTimes.map(({ id, name, time }) => (
            <div key={id} className="flex flex-wrap items-baseline justify-between gap-x-3 md:flex-col-reverse">
              <dt className="md:text-soft flex-[1_1_8rem] text-base leading-snug md:flex-none">{name}</dt>
              <dd className="font-display text-xl md:text-[1.7rem]">{format.clockTime(time)}</dd>
            </div>
          ))}
        </dl>
        <DirectionsLink className="-mb-3 justify-self-start text-base md:col-start-2 md:row-start-1 md:-mt-3 md:-mb-1" />
      </div>
      <div className="flex flex-wrap gap-2 max-md:w-full md:w-[22rem]">
        <ButtonLink to="/plan-visit" variant="primary" className="w-full">
          {t('planVisit')}
        </ButtonLink>
        <ButtonLink to="/watch" isSmall className="flex-auto px-3">
          {t('watchOnline')}
        </ButtonLink>
        <ButtonLink to="/give" isSmall className="flex-auto px-3">
          {t('give')}
        </ButtonLink>
      </div>
    </div>
  );
}

export function Hero({ slides, texts }: { slides: Slide[]; texts: PageTexts }): ReactNode {
  const t = useHomeTexts();
  const isHydrated = useHydrated();
  const [turn, setTurn] = useState(0);
  const [choice, setChoice] = useState<'play' | 'pause'>();
  const mayMove = isHydrated && !prefersStillness();
  const isPlaying = choice ? choice === 'play' : mayMove;
  const hasFilm = useDelay(FILM_DELAY_MS, mayMove) || choice !== undefined;
  const index = turn % Math.max(slides.length, 1);
  const slide = slides[index] ?? BACKDROP;
  return (
    <section className="on-ink relative isolate flex min-h-[calc(100svh-69px)] flex-col overflow-hidden">
      <div className="absolute inset-0 -z-10 max-md:top-[96px] max-md:bottom-[302px]">
        <img
          key={slide.posterUrl}
          src={slide.posterUrl}
          alt=""
          fetchPriority="high"
          className={`size-full object-cover object-[70%_50%] ${turn > 0 ? 'animate-[appear_.8s]' : ''}`}
        />
        {hasFilm && (
          <HeroFilm
            key={slide.id}
            url={slide.filmUrl}
            isPlaying={isPlaying}
            isOnlyFilm={slides.length <= 1}
            onEnded={() => setTurn(turn + 1)}
          />
        )}
        <div className="absolute inset-0 bg-[linear-gradient(#16233f,#16233fa6_22%,transparent_42%,transparent_80%,#16233f)] md:bg-[linear-gradient(to_right,#16233fcc,#16233f66_38%,transparent_58%)]" />
      </div>
      <div className="shell flex flex-1 flex-col pt-5 pb-5 md:pt-12 md:pb-8">
        <div className="flex-1 pb-36 md:content-center md:pb-6">
          <h1 className="text-display max-w-[11ch] font-medium">{texts.text('home.headline')}</h1>
          <p className="text-lead mt-4 max-w-[34ch]">{texts.text('home.invitation')}</p>
        </div>
        <div
          className={`bg-ink/85 mb-3 flex items-center gap-2 rounded-2xl ${slide.title ? 'py-1.5 pr-1.5 pl-4 md:w-[32rem] md:max-w-full md:self-start' : 'self-start'}`}
        >
          {slide.title && (
            <p className="min-h-[3.9em] flex-1 content-center text-base leading-[1.3] md:min-h-[2.6em]">
              <strong className="text-gold block font-semibold">
                {slide.title}
                {slide.isSample && <span className="text-soft text-sm font-normal"> · {t('hero.sample')}</span>}
              </strong>
              {slide.detail}
            </p>
          )}
          {slides.length > 1 &&
            slides.map(({ id, title }, each) => (
              <button
                key={id}
                type="button"
                aria-label={t('hero.show', { title })}
                aria-current={each === index}
                onClick={() => setTurn(each)}
                className="group grid h-11 w-6 flex-none place-items-center max-md:hidden"
              >
                <span className="bg-cream/45 group-aria-[current=true]:bg-gold size-2 rounded-full" />
              </button>
            ))}
          <button
            type="button"
            className="icon-button"
            aria-label={t(isPlaying ? 'hero.pause' : 'hero.play')}
            onClick={() => setChoice(isPlaying ? 'pause' : 'play')}
          >
            {isPlaying ? <Pause className="size-5" /> : <Play className="size-5" />}
          </button>
        </div>
        <WorshipTimes />
      </div>
    </section>
  );
}
