import type { ReactNode } from 'react';
import { useAboutQuery, type AboutQuery } from '#generated/home.ts';
import { useChurch } from '#shared/church/church.tsx';
import { pageTextsOf } from '#shared/church/page-texts.ts';
import { ArchArt } from '#shared/ui/arch-art.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { FormattedText } from '#shared/ui/formatted-text.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { SectionHeading } from '#shared/ui/section-heading.tsx';
import { Loaded, LoadingPage } from '#shared/ui/states.tsx';
import { Beliefs, Leadership } from '../components/about-sections.tsx';
import { useHomeTexts } from '../texts.ts';

function About({ pageTexts, leaders }: AboutQuery): ReactNode {
  const t = useHomeTexts();
  const { name } = useChurch();
  const texts = pageTextsOf(pageTexts);
  return (
    <>
      <PageHeader title={t('about.title', { church: name })} description={texts.text('about.introduction')} />
      <section className="shell grid items-center gap-x-16 gap-y-10 pt-8 pb-20 md:grid-cols-[1.3fr_1fr]">
        <div>
          <SectionHeading title={t('about.story')} />
          <FormattedText html={texts.html('about.story')} className="text-lead mt-5" />
          <ButtonLink to="/plan-visit" variant="primary" className="mt-8">
            {t('planVisit')}
          </ButtonLink>
        </div>
        <ArchArt name="about" />
      </section>
      <Beliefs texts={texts} />
      <Leadership leaders={leaders} />
    </>
  );
}

export default function AboutPage(): ReactNode {
  return (
    <Loaded query={useAboutQuery()} placeholder={<LoadingPage />}>
      {(data) => <About {...data} />}
    </Loaded>
  );
}
