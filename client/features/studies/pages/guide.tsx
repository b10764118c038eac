import { BookOpen, Download, Printer } from 'lucide-react';
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useStudyGuidePageQuery, type StudyGuidePageQuery } from '#generated/study-pages.ts';
import { useChurch } from '#shared/church/church.tsx';
import { useFormat } from '#shared/format.ts';
import { PrivateOnly } from '#shared/own-way/private-only.tsx';
import NotFoundPage from '#shared/routing/NotFoundPage.tsx';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import { useSession } from '#shared/session/session.tsx';
import { Button, buttonClass, ButtonLink } from '#shared/ui/button.tsx';
import { Facts } from '#shared/ui/facts.tsx';
import { Loaded, LoadingPage, Skeleton } from '#shared/ui/states.tsx';
import { GuidePicture } from '../components/guide-picture.tsx';
import { LinkedText } from '../components/linked-text.tsx';
import { useStudyPageTexts } from './texts.ts';

const Recording = lazy(() => import('./recording.tsx'));

type ShownGuide = NonNullable<StudyGuidePageQuery['studyGuide']>;

/** A member's private box under a question. */
type AnswerBox = ComponentType<{ questionId: string; questionIds: string[] }>;

function Opening({ title, summary, day, passage, image, handout }: ShownGuide): ReactNode {
  const t = useStudyPageTexts();
  const format = useFormat();
  const church = useChurch();
  return (
    <div className="on-ink">
      <PageMeta title={title} description={summary || passage.name} image={image} />
      <div className="shell grid grid-cols-1 items-center gap-x-16 pt-6 pb-12 md:grid-cols-[1fr_260px] print:block print:py-0">
        <div>
          <p className="eyebrow mb-3">
            <span className="hidden print:inline">{church.name} · </span>
            {t('guide.eyebrow')}
          </p>
          <h1 className="text-title md:text-6xl print:text-3xl">{title}</h1>
          <p className="text-accent mt-4 font-semibold print:mt-1">
            <Facts>{[passage.name, format.day(day, 'full')]}</Facts>
          </p>
          <p className="text-lead text-soft mt-3 max-w-[46ch] empty:hidden print:max-w-none print:text-base">
            {summary}
          </p>
          <div className="mt-7 flex flex-wrap gap-3 print:hidden">
            <ButtonLink variant="primary" to={passage.path}>
              <BookOpen className="size-5" /> {t('guide.read', { name: passage.name })}
            </ButtonLink>
            {handout && (
              <a href={handout.url} download className={buttonClass({})}>
                <Download className="size-5" /> {t('handout')} ({handout.format.toUpperCase()})
              </a>
            )}
            <Button onClick={() => print()}>
              <Printer className="size-5" /> {t('guide.print')}
            </Button>
          </div>
        </div>
        <GuidePicture image={image} className="max-md:hidden" />
      </div>
    </div>
  );
}

function Questions({ questions, Answer }: Pick<ShownGuide, 'questions'> & { Answer: AnswerBox }): ReactNode {
  const t = useStudyPageTexts();
  const { pathname } = useLocation();
  const { status, viewer } = useSession();
  const questionIds = questions.map(({ id }) => id);
  return (
    <section className="max-w-3xl print:mt-6 print:max-w-none">
      <h2 className="text-3xl print:text-xl">{t('guide.questions')}</h2>
      <ol className="mt-6 grid grid-cols-1 gap-6 print:mt-2 print:block">
        {questions.map(({ id, html }, index) => (
          <li key={id} className="flex break-inside-avoid gap-4 print:min-h-28">
            <span aria-hidden className="font-display text-clay text-2xl leading-tight">
              {index + 1}
            </span>
            <div className="grid min-w-0 flex-1 grid-cols-1 content-start gap-3">
              <div id={id} className="font-semibold">
                <LinkedText html={html} className="print:max-w-none" />
              </div>
              <Suspense fallback={<Skeleton count={1} shape="h-36" />}>
                {viewer?.isShared === false && <Answer questionId={id} questionIds={questionIds} />}
              </Suspense>
            </div>
          </li>
        ))}
      </ol>
      <PrivateOnly className="mt-6 print:hidden" />
      {status !== 'member' && (
        <Link to={`/auth?next=${pathname}`} className="link tap mt-6 print:hidden">
          {t('guide.signIn')}
        </Link>
      )}
    </section>
  );
}

export function Guide({ id, Answer }: { id: string; Answer: AnswerBox }): ReactNode {
  return (
    <Loaded query={useStudyGuidePageQuery({ variables: { id } })} placeholder={<LoadingPage />}>
      {({ studyGuide: guide }) =>
        guide ? (
          <>
            <Opening {...guide} />
            <div className="shell grid grid-cols-1 items-start gap-x-16 gap-y-12 pt-12 pb-20 lg:has-[>:nth-child(2)]:grid-cols-2 print:block print:pt-4 print:pb-0">
              {(guide.notesHtml || guide.audio || guide.video) && (
                <div className="grid max-w-3xl grid-cols-1 gap-8">
                  <Suspense>{(guide.audio ?? guide.video) && <Recording {...guide} />}</Suspense>
                  <LinkedText html={guide.notesHtml} className="print:max-w-none" />
                </div>
              )}
              {guide.questions.length > 0 && <Questions questions={guide.questions} Answer={Answer} />}
            </div>
          </>
        ) : (
          <NotFoundPage />
        )
      }
    </Loaded>
  );
}
