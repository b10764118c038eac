import type { ReactNode } from 'react';
import { Card } from '#shared/ui/card.tsx';
import { Badge, Notice } from '#shared/ui/notice.tsx';
import { PartPager, type Part } from './part-pager.tsx';
import { useImportingTexts } from './texts.ts';

interface Props extends Part {
  problems: {
    row: number;
    effect: 'stopsImport' | 'needsDecision' | 'rowLeftOut' | 'valueLeftOut' | 'worthChecking';
    message: string;
  }[];
}

export function ProblemList({ problems, ...part }: Props): ReactNode {
  const t = useImportingTexts();
  const { total } = part;
  if (total === 0) return <Notice tone="success">{t('noProblems')}</Notice>;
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
      <PartPager {...part} />
    </Card>
  );
}
