import { BookOpen, Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useReadingPlanMarkMutation, type OwnPlansQuery } from '#generated/reading-plans.ts';
import { useAction } from '#shared/api/use-action.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { ProgressBar } from '#shared/ui/progress-bar.tsx';
import { usePlanTexts } from './texts.ts';

const SETTLING_MS = 800;

export type Progress = OwnPlansQuery['viewer']['readingProgress'][number];

export function PlanProgress({ plan, daysRead, next }: Progress): ReactNode {
  const t = usePlanTexts();
  const act = useAction();
  const [, mark] = useReadingPlanMarkMutation();
  const [isBusy, setBusy] = useState(false);
  // Ignores a double tap, which would tick the next day too. Not every phone reports a click count.
  async function markRead(day: number): Promise<void> {
    setBusy(true);
    await act(mark({ id: plan.id, day, isRead: true }));
    setTimeout(() => setBusy(false), SETTLING_MS);
  }
  return (
    <div className="grid grid-cols-1 gap-4">
      <ProgressBar
        label={t('progress', { read: daysRead.length, total: plan.dayCount })}
        fraction={daysRead.length / plan.dayCount}
      />
      {next ? (
        <div className="flex flex-wrap gap-2">
          <ButtonLink isSmall variant="primary" to={next.passage.path}>
            <BookOpen className="size-5" /> {t('next', { number: next.number, name: next.passage.name })}
          </ButtonLink>
          <Button isSmall isBusy={isBusy} onClick={() => void markRead(next.number)}>
            {!isBusy && <Check className="size-5" />} {t('markRead')}
          </Button>
        </div>
      ) : (
        <Notice tone="success">{t('finished')}</Notice>
      )}
    </div>
  );
}
