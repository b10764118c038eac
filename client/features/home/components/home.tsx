import type { ReactNode } from 'react';
import { useHomeQuery, type HomeQuery } from '#generated/home.ts';
import { pageTextsOf } from '#shared/church/page-texts.ts';
import { SeparateSections } from '#shared/errors/error-boundary.tsx';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import { Loaded, LoadingPage } from '#shared/ui/states.tsx';
import { Beliefs, Leadership } from './about-sections.tsx';
import { Hero } from './hero.tsx';
import { NewHere, Streaming, Welcome, WhyChoose } from './invitations.tsx';
import { SpiritualHome } from './spiritual-home.tsx';
import { Visit } from './visit.tsx';

/** Sections that other features own. */
interface Props {
  latestSermon: ReactNode;
  nextEvents: ReactNode;
  recentMoments: ReactNode;
}

function Sections({ data, nextEvents, latestSermon, recentMoments }: Props & { data: HomeQuery }): ReactNode {
  const texts = pageTextsOf(data.pageTexts);
  return (
    <SeparateSections>
      <PageMeta title={texts.text('home.headline')} description={texts.text('home.invitation')} />
      <Hero slides={data.heroSlides} texts={texts} />
      <NewHere texts={texts} />
      <Streaming texts={texts}>{latestSermon}</Streaming>
      {nextEvents}
      <SpiritualHome texts={texts} />
      <Welcome texts={texts} />
      <Beliefs texts={texts} isOnHomePage />
      <Leadership leaders={data.leaders} />
      {recentMoments}
      <WhyChoose texts={texts} />
      <Visit />
    </SeparateSections>
  );
}

export function Home(props: Props): ReactNode {
  return (
    <Loaded query={useHomeQuery()} placeholder={<LoadingPage />}>
      {(data) => <Sections data={data} {...props} />}
    </Loaded>
  );
}
