import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useHelpingQuery } from '#generated/acting.ts';
import { useIsShared } from '#shared/own-way/private-only.tsx';
import { Card } from '#shared/ui/card.tsx';
import { useFamilyTexts } from '../texts.ts';
import { HelpingList } from './helping-list.tsx';

/** The way in from other pages, with any invitation that waits. */
export function MyFamily(): ReactNode {
  const t = useFamilyTexts();
  const helping = useHelpingQuery({ pause: useIsShared() })[0].data?.viewer.helping ?? [];
  return (
    <Card title={t('title')}>
      <p className="text-soft">{t('summary')}</p>
      <Link to="/my/family" className="link tap my-2">
        {t('open')}
      </Link>
      {helping.length > 0 && <HelpingList helping={helping} />}
    </Card>
  );
}
