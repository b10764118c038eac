import { Printer, Square, SquareCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWholeRosterQuery, type RosterDateFragment } from '#generated/event-registrations.ts';
import { formatDollars, formatPhone } from '#shared/format.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useEventTexts } from '../../texts.ts';
import { rosterPath } from '../list-parts.tsx';
import { useEventAdminTexts } from '../texts.ts';
import { Remarks } from './attendee-parts.tsx';

/** The whole list on paper, with a box to tick for each party. */
export function PrintedRoster({ date }: { date: RosterDateFragment }): ReactNode {
  const [t, site] = [useEventAdminTexts(), useEventTexts()];
  return (
    <Loaded query={useWholeRosterQuery({ variables: { dateId: date.id } })}>
      {({ eventRoster }) => (
        <>
          <div className="flex flex-wrap gap-2 print:hidden">
            <Button onlyLooks variant="primary" onClick={() => window.print()}>
              <Printer className="size-5" /> {t('roster.print')}
            </Button>
            <ButtonLink to={rosterPath(date)}>{t('missing.back')}</ButtonLink>
          </div>
          <table className="w-full bg-white text-left text-sm [&_:is(td,th)]:px-2 [&_:is(td,th)]:py-1.5 [&_td]:align-top">
            <thead>
              <tr>
                {(['mark.here', 'roster.name', 'roster.people', 'roster.contact', 'roster.notes'] as const).map(
                  (key) => (
                    <th key={key} scope="col">
                      {t(key)}
                    </th>
                  ),
                )}
              </tr>
            </thead>
            <tbody>
              {eventRoster.map((attendee) => (
                <tr key={attendee.id} className="border-line break-inside-avoid border-t">
                  <td>
                    {attendee.checkedInAt ? (
                      <SquareCheck aria-hidden={false} role="img" aria-label={t('mark.here')} className="size-5" />
                    ) : (
                      <Square className="size-5" />
                    )}
                  </td>
                  <td className="font-semibold">{attendee.name || t('roster.erased')}</td>
                  <td>{attendee.partySize}</td>
                  <td>{attendee.phone ? formatPhone(attendee.phone) : attendee.email}</td>
                  <td>
                    {attendee.status !== 'confirmed' && (
                      <p className="font-semibold">{site(`status.${attendee.status}`)}</p>
                    )}
                    {attendee.balance.dueCents > 0 && (
                      <p className="font-semibold">
                        {t('mark.due', { amount: formatDollars(attendee.balance.dueCents) })}
                      </p>
                    )}
                    <Remarks attendee={attendee} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
    </Loaded>
  );
}
