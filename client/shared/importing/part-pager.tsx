import type { ReactNode } from 'react';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { useImportingTexts } from './texts.ts';

export const PART_LENGTH = 25;

export interface Part {
  total: number;
  skip: number;
  onSkip: (skip: number) => void;
}

/** Steps through one of a preview's long lists. */
export function PartPager({ total, skip, onSkip }: Part): ReactNode {
  const t = useImportingTexts();
  const common = useCommonTexts();
  if (total <= PART_LENGTH && skip === 0) return null;
  const last = Math.min(total, skip + PART_LENGTH);
  return (
    <div className="mt-4 flex flex-wrap items-center gap-3">
      <Button isSmall disabled={skip === 0} onClick={() => onSkip(skip - PART_LENGTH)}>
        {common('previous')}
      </Button>
      <Button isSmall disabled={last === total} onClick={() => onSkip(last)}>
        {common('next')}
      </Button>
      <span role="status" className="text-soft text-base">
        {t('range', { first: skip + 1, last, total })}
      </span>
    </div>
  );
}
