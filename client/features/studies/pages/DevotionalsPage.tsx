import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useDevotionalsQuery } from '#generated/study-pages.ts';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Archive } from './archive.tsx';
import { useStudyPageTexts } from './texts.ts';

export default function DevotionalsPage(): ReactNode {
  const t = useStudyPageTexts();
  const format = useFormat();
  const query = useDevotionalsQuery({ variables: useListParams().page });
  return (
    <>
      <PageHeader title={t('devotionals.title')} description={t('devotionals.description')} />
      <Archive kind="devotionals" query={query} connection={({ devotionals }) => devotionals}>
        {({ title, day, path, passage, quotation }) => (
          <div className="grid grid-cols-1 items-baseline gap-x-10 md:grid-cols-[14rem_1fr]">
            <p className="text-soft text-base">{format.day(day)}</p>
            <div>
              <h2 className="text-2xl">
                <Link to={path} className="underline-offset-4 after:absolute after:inset-0 hover:underline">
                  {title}
                </Link>
              </h2>
              <p className="text-clay mt-1 font-semibold">{passage.name}</p>
              {quotation && <p className="measure text-soft mt-1 line-clamp-2">{quotation}</p>}
            </div>
          </div>
        )}
      </Archive>
    </>
  );
}
