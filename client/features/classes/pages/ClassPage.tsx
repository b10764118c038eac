import type { ReactNode } from 'react';
import { useClassPageQuery, type ClassPageQuery, type TermFragment } from '#generated/classes.ts';
import { pageTextsOf } from '#shared/church/page-texts.ts';
import { ArchArt } from '#shared/ui/arch-art.tsx';
import { buttonClass, ButtonLink } from '#shared/ui/button.tsx';
import { FormattedText } from '#shared/ui/formatted-text.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Picture } from '#shared/ui/picture.tsx';
import { SectionHeading } from '#shared/ui/section-heading.tsx';
import { Loaded, LoadingPage } from '#shared/ui/states.tsx';
import { Meetings } from '../components/meetings.tsx';
import { MY_CLASS, TermEnrollment, useOwnEnrollments } from '../components/term-enrollment.tsx';
import { useClassTexts } from '../texts.ts';

function Term({ term }: { term: TermFragment }): ReactNode {
  const t = useClassTexts();
  const { event, meetings } = term;
  return (
    <article id={term.id} className="card grid grid-cols-1 gap-5 rounded-3xl max-sm:-mx-2">
      <div>
        <p className="eyebrow mb-1">
          {t('meetings', { count: meetings.filter(({ isCancelled }) => !isCancelled).length })}
        </p>
        <h3 className="text-3xl">{event.title}</h3>
      </div>
      <Meetings meetings={meetings} />
      <TermEnrollment term={term} />
    </article>
  );
}

function KingdomBuilders({ pageTexts, classTerms }: ClassPageQuery): ReactNode {
  const t = useClassTexts();
  const { text, html } = pageTextsOf(pageTexts);
  const image = classTerms.find(({ event }) => event.image)?.event.image;
  return (
    <>
      <PageHeader title={t('title')} description={text('class.introduction')}>
        <a href="#terms" className={buttonClass({ variant: 'primary' })}>
          {t('seeDates')}
        </a>
        {useOwnEnrollments().length > 0 && <ButtonLink to={MY_CLASS}>{t('own.title')}</ButtonLink>}
      </PageHeader>
      <section className="shell grid grid-cols-1 items-center gap-x-16 gap-y-10 pt-8 pb-16 md:grid-cols-[1.3fr_1fr] md:pb-24">
        <div>
          <SectionHeading title={t('about')} />
          <FormattedText html={html('class.about')} className="text-soft mt-5" />
          <h3 className="mt-8 text-2xl">{t('topics')}</h3>
          <FormattedText
            html={html('class.topics')}
            className="marker:text-clay marker:font-display mt-3 [&_li]:py-0.5 [&_li]:pl-1"
          />
        </div>
        {image ? (
          <div className="arch border-accent/40 mx-auto w-full max-w-[280px] border p-2.5 md:max-w-[420px]">
            <Picture
              image={image}
              alt=""
              sizes="(min-width: 768px) 670px, 440px"
              className="arch aspect-4/5 w-full rounded-b-xl object-cover"
            />
          </div>
        ) : (
          <ArchArt name="about" />
        )}
      </section>
      <section id="terms" className="bg-sand band -scroll-mt-8">
        <div className="shell grid grid-cols-1 items-start gap-x-16 gap-y-8 lg:grid-cols-[1fr_1.4fr]">
          <div className="lg:sticky lg:top-32">
            <SectionHeading title={t('terms')} lead={classTerms.length > 0 ? t('termsLead') : undefined} />
          </div>
          <div className="grid grid-cols-1 gap-6">
            {classTerms.map((term) => (
              <Term key={term.id} term={term} />
            ))}
            {classTerms.length === 0 && (
              <div className="card rounded-3xl">
                <p>{text('class.noTerm')}</p>
                <ButtonLink to="/join-church" variant="primary" className="mt-5">
                  {t('interested')}
                </ButtonLink>
              </div>
            )}
          </div>
        </div>
      </section>
    </>
  );
}

export default function ClassPage(): ReactNode {
  return (
    <Loaded query={useClassPageQuery()} placeholder={<LoadingPage />}>
      {(data) => <KingdomBuilders {...data} />}
    </Loaded>
  );
}
