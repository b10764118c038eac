import { FileText, Headphones } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePastStudiesQuery } from '#generated/study-pages.ts';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { GuidePicture } from '../components/guide-picture.tsx';
import { Archive } from './archive.tsx';
import { useStudyPageTexts } from './texts.ts';

export default function PastStudiesPage(): ReactNode {
  const t = useStudyPageTexts();
  const format = useFormat();
  const query = usePastStudiesQuery({ variables: useListParams().page });
  return (
    <>
      <PageHeader title={t('past.title')} description={t('past.description')}>
        <ButtonLink to="/study">{t('thisWeek')}</ButtonLink>
      </PageHeader>
      <Archive kind="past" query={query} connection={({ studyGuides }) => studyGuides}>
        {(guide) => (
          <div className="flex flex-wrap items-start gap-x-5 gap-y-3 sm:items-center sm:gap-x-8">
            <GuidePicture image={guide.image} className="w-[88px] flex-none max-sm:p-1 sm:w-[150px]" />
            <div className="min-w-0 flex-[1_1_11rem]">
              <p className="text-soft text-base">{format.day(guide.day)}</p>
              <h2 className="text-2xl sm:text-3xl">
                <Link to={guide.path} className="underline-offset-4 after:absolute after:inset-0 hover:underline">
                  {guide.title}
                </Link>
              </h2>
              <p className="text-clay mt-1 font-semibold">{guide.passage.name}</p>
              <p className="measure mt-1">{guide.summary}</p>
              <p className="text-soft mt-2 flex flex-wrap gap-x-5 text-base *:flex *:items-center *:gap-1.5">
                {guide.handout && (
                  <span>
                    <FileText className="size-4" /> {t('handout')}
                  </span>
                )}
                {(guide.audio ?? guide.video) && (
                  <span>
                    <Headphones className="size-4" /> {t('hasRecording')}
                  </span>
                )}
              </p>
            </div>
          </div>
        )}
      </Archive>
    </>
  );
}
