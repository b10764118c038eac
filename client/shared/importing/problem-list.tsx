import type { ReactNode } from 'react';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Badge, Notice } from '#shared/ui/notice.tsx';
import { useImportingTexts } from './texts.ts';

export const PROBLEMS_PER_PAGE = 25;

interface Props {
  problems: { row: number; effect: 'stopsImport' | 'rowLeftOut' | 'valueLeftOut' | 'worthChecking'; message: string }[];
  total: number;
  skip: number;
  onSkip: (skip: number) => void;
}

export function ProblemList({ problems, total, skip, onSkip }: Props): ReactNode {
  const t = useImportingTexts();
  const common = useCommonTexts();
  if (total === 0) return <Notice tone="success">{t('noProblems')}</Notice>;
  const last = Math.min(total, skip + PROBLEMS_PER_PAGE);
  return (
    <Card title={t('problems', { count: total })} description={t('problemsHint')}>
      <ul className="divide-line divide-y text-base">
        {problems.map(({ row, effect, message }, index) => (
          <li
            key={index}
            className="grid grid-cols-1 items-baseline gap-x-4 gap-y-1 py-2.5 md:grid-cols-[13rem_minmax(0,1fr)]"
          >
            <span className="flex flex-wrap items-baseline gap-x-3 font-semibold">
              {t('row', { row })}
              <Badge tone={effect === 'worthChecking' ? 'info' : 'error'}>{t(`effect.${effect}`)}</Badge>
            </span>
            <span className="wrap-anywhere">{message}</span>
          </li>
        ))}
      </ul>
      {total > PROBLEMS_PER_PAGE && (
        <div className="mt-4 flex flex-wrap items-center gap-3">
          <Button isSmall disabled={skip === 0} onClick={() => onSkip(skip - PROBLEMS_PER_PAGE)}>
            {common('previous')}
          </Button>
          <Button isSmall disabled={last === total} onClick={() => onSkip(last)}>
            {common('next')}
          </Button>
          <span role="status" className="text-soft text-base">
            {t('range', { first: skip + 1, last, total })}
          </span>
        </div>
      )}
    </Card>
  );
}
