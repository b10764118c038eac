import { ArrowRight, NotebookPen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Card } from '#shared/ui/card.tsx';
import OwnPlans from '../plans/own-plans.tsx';
import { usePlanTexts } from '../plans/texts.ts';

export function MyReading(): ReactNode {
  const t = usePlanTexts();
  return (
    <Card title={t('mine.title')}>
      <OwnPlans className="mb-4" empty={<p className="text-soft">{t('mine.none')}</p>} />
      <div className="flex flex-wrap gap-x-6">
        <Link to="/study#plans" className="link tap">
          {t('mine.choose')} <ArrowRight className="size-5" />
        </Link>
        <Link to="/study/notebook" className="link tap">
          <NotebookPen className="size-5" /> {t('mine.notebook')}
        </Link>
      </div>
    </Card>
  );
}
