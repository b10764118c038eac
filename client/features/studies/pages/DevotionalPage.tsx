import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useDevotionalPageQuery } from '#generated/study-pages.ts';
import { useFormat } from '#shared/format.ts';
import NotFoundPage from '#shared/routing/NotFoundPage.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Loaded, LoadingPage } from '#shared/ui/states.tsx';
import { DevotionalText } from '../components/devotional-text.tsx';

export default function DevotionalPage(): ReactNode {
  const format = useFormat();
  const { id = '' } = useParams();
  return (
    <Loaded query={useDevotionalPageQuery({ variables: { id } })} placeholder={<LoadingPage />}>
      {({ devotional }) =>
        devotional ? (
          <>
            <PageHeader title={devotional.title} description={format.day(devotional.day, 'full')} />
            <div className="shell pt-8 pb-20">
              <DevotionalText devotional={devotional} />
            </div>
          </>
        ) : (
          <NotFoundPage />
        )
      }
    </Loaded>
  );
}
