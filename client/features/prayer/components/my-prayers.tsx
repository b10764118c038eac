import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useOwnPrayersQuery } from '#generated/prayer.ts';
import { PrivateOnly, useIsShared } from '#shared/own-way/private-only.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { usePrayerTexts } from '../texts.ts';
import { PrayerMarks } from './prayer-marks.tsx';

export function MyPrayers(): ReactNode {
  const t = usePrayerTexts();
  return (
    <Card title={t('view.mine')}>
      <PrivateOnly next="/prayer?view=mine">
        <Loaded query={useOwnPrayersQuery({ variables: { first: 3 }, pause: useIsShared() })}>
          {({ viewer: { prayers } }) => (
            <>
              {prayers.nodes.length === 0 && <p className="text-soft">{t('empty.mine')}</p>}
              <ul className="grid gap-4">
                {prayers.nodes.map((prayer) => (
                  <li key={prayer.id}>
                    <Link to={`/prayer/${prayer.id}`} className="group grid min-h-11 grid-cols-1 gap-1">
                      <span className="font-display line-clamp-2 text-xl leading-snug underline-offset-4 group-hover:underline">
                        {prayer.body}
                      </span>
                      <span className="text-soft flex flex-wrap items-center gap-2 text-base">
                        <PrayerMarks prayer={prayer} />
                        {prayer.prayedCount > 0 && t('prayedCount', { count: prayer.prayedCount })}
                      </span>
                    </Link>
                  </li>
                ))}
              </ul>
              <Link
                to={prayers.nodes.length > 0 ? '/prayer?view=mine' : '/prayer?ask=prayer'}
                className="link tap mt-2"
              >
                {t(prayers.nodes.length > 0 ? 'seeAllMine' : 'ask')}
              </Link>
            </>
          )}
        </Loaded>
      </PrivateOnly>
    </Card>
  );
}
