import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { ButtonLink } from './button.tsx';

export interface PageInfo {
  hasNextPage: boolean;
  hasPreviousPage: boolean;
  startCursor: string | null;
  endCursor: string | null;
}

export function Pager({ pageInfo }: { pageInfo: PageInfo }): ReactNode {
  const t = useCommonTexts();
  const { linkWith } = useListParams();
  if (!pageInfo.hasNextPage && !pageInfo.hasPreviousPage) return null;
  return (
    <nav
      aria-label={t('pages')}
      onClick={({ currentTarget }) => currentTarget.parentElement?.scrollIntoView()}
      className="mt-6 flex flex-wrap gap-3"
    >
      {pageInfo.hasPreviousPage && (
        <ButtonLink isSmall to={linkWith({ before: pageInfo.startCursor })}>
          <ArrowLeft className="size-4" /> {t('previous')}
        </ButtonLink>
      )}
      {pageInfo.hasNextPage && (
        <ButtonLink isSmall className="ml-auto" to={linkWith({ after: pageInfo.endCursor })}>
          {t('next')} <ArrowRight className="size-4" />
        </ButtonLink>
      )}
    </nav>
  );
}
