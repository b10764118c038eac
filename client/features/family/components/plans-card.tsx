import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useHelpedPlansQuery, type HelpedPlansQuery } from '#generated/family.ts';
import { choosePerson } from '#shared/acting/acting-choice.ts';
import { formatDollars, useFormat } from '#shared/format.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Facts } from '#shared/ui/facts.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useFamilyTexts } from '../texts.ts';
import type { Helped } from './family-props.ts';

const NOTES: Record<string, 'waitlisted' | 'unpaid' | 'cancelled' | undefined> = {
  waitlisted: 'waitlisted',
  held: 'unpaid',
  checkout: 'unpaid',
  cancelled: 'cancelled',
};

function Plans({ eventRsvps, fishFryTickets, orders }: HelpedPlansQuery['viewer']): ReactNode {
  const t = useFamilyTexts();
  const format = useFormat();
  const plans = [
    ...eventRsvps.map(({ token, status, date, partySize }) => ({
      path: `/events/rsvp#token=${token}`,
      title: date.event.title,
      facts: [format.day(date.day), t('helping.people', { count: partySize })],
      status,
    })),
    ...fishFryTickets.map(({ path, date, order: { number, status } }) => ({
      path,
      title: date.event.title,
      facts: [format.day(date.day), t('helping.order', { number })],
      status,
    })),
    ...orders.nodes.map(({ token, status, number, totalCents }) => ({
      path: `/store/order#token=${token}`,
      title: t('helping.storeOrder', { number }),
      facts: [formatDollars(totalCents)],
      status,
    })),
  ];
  if (plans.length === 0) return <p className="text-soft">{t('helping.nothingComing')}</p>;
  return (
    <ul className="grid grid-cols-1 gap-2">
      {plans.map(({ path, title, facts, status }) => {
        const note = NOTES[status];
        return (
          <li key={path}>
            <Link to={path} className="link tap">
              {title}
            </Link>
            <p className="text-soft -mt-2 text-base">
              <Facts>{[...facts, note && t(`helping.${note}`)]}</Facts>
            </p>
          </li>
        );
      })}
    </ul>
  );
}

export function PlansCard({ personId }: Helped): ReactNode {
  const t = useFamilyTexts();
  return (
    <Card title={t('helping.coming')}>
      <Loaded query={useHelpedPlansQuery({ variables: { forPersonId: personId } })}>
        {({ viewer }) => <Plans {...viewer} />}
      </Loaded>
      <div className="mt-5 flex flex-wrap gap-3">
        <ButtonLink variant="primary" to="/events" onClick={() => choosePerson(personId)}>
          {t('helping.toEvents')}
        </ButtonLink>
        <ButtonLink to="/store" onClick={() => choosePerson(personId)}>
          {t('helping.toStore')}
        </ButtonLink>
      </div>
    </Card>
  );
}
