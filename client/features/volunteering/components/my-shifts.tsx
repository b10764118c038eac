import { ArrowRight, ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useOwnShiftsQuery } from '#generated/volunteering.ts';
import { Card } from '#shared/ui/card.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useVolunteeringTexts } from '../texts.ts';
import { OwnPlace } from './shift-row.tsx';
import { ShiftTime } from './shift-time.tsx';

const SHOWN = 4;

export function MyShifts(): ReactNode {
  const t = useVolunteeringTexts();
  return (
    <Card title={t('own.title')}>
      <Loaded query={useOwnShiftsQuery()}>
        {({ viewer: { volunteerShifts, coordinatedOpportunities } }) => (
          <>
            {volunteerShifts.length === 0 && <p className="text-soft">{t('own.none')}</p>}
            <ul className="divide-line divide-y empty:hidden">
              {volunteerShifts.slice(0, SHOWN).map((shift) => (
                <li key={shift.id} className="flex flex-wrap items-center gap-x-4 py-3 first:pt-0">
                  <ShiftTime shift={shift}>
                    <p className="text-base">{shift.title}</p>
                  </ShiftTime>
                  <OwnPlace shift={shift} />
                </li>
              ))}
            </ul>
            <div className="flex flex-wrap gap-x-6">
              <Link to="/community/volunteer" className="link tap">
                {t(volunteerShifts.length > SHOWN ? 'own.all' : 'find')}
                <ArrowRight className="size-5" />
              </Link>
              {coordinatedOpportunities.length > 0 && (
                <Link to="/community/volunteer/roster" className="link tap">
                  <ClipboardList className="size-5" />
                  {t('roster.open')}
                </Link>
              )}
            </div>
          </>
        )}
      </Loaded>
    </Card>
  );
}
