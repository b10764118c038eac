import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RosterShiftFragment } from '#generated/volunteer-roster.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useAction } from '#shared/api/use-action.ts';
import { Roster, Waitlist } from '#shared/roster/roster.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { useVolunteeringTexts } from '../texts.ts';
import { ShiftTime, useShiftWording } from './shift-time.tsx';

export const ROSTER_GRID = 'grid grid-cols-[repeat(auto-fill,minmax(min(100%,20rem),1fr))] items-start gap-4';

interface Props {
  shift: RosterShiftFragment;
  /** Omitted for a shift that is over. */
  remove?: (variables: { id: string }) => Promise<MutationAnswer<MutationData>>;
  mayConfirm?: boolean;
  children?: ReactNode;
}

export function ShiftRoster({ shift, remove, mayConfirm, children }: Props): ReactNode {
  const t = useVolunteeringTexts();
  const act = useAction();
  const when = useShiftWording()(shift).both;
  const volunteers = shift.volunteers ?? [];
  const actions = ({ id, name }: { id: string; name: string }): ReactNode =>
    remove && (
      <ConfirmButton
        variant="quiet"
        className="text-danger size-11 min-h-11 p-0"
        aria-label={t('roster.remove', { name })}
        title={t('roster.removeTitle', { name })}
        consequence={t('roster.removeConsequence', { when })}
        confirmLabel={t('roster.removeConfirm')}
        onConfirm={() => act(remove({ id }), t('roster.removed', { name }))}
      >
        <X className="size-5" />
      </ConfirmButton>
    );
  return (
    <li className="border-line break-inside-avoid rounded-2xl border bg-white p-4">
      <div className="flex flex-wrap items-start gap-2">
        <ShiftTime shift={shift} />
        <Badge tone={volunteers.length >= shift.places ? 'success' : 'info'}>
          {t('roster.filled', { taken: volunteers.length, places: shift.places })}
        </Badge>
      </div>
      {volunteers.length === 0 && <p className="text-soft mt-3 text-base">{t('roster.nobody')}</p>}
      <Roster people={volunteers} actions={actions} />
      {remove && <Waitlist people={shift.waitlist ?? []} {...{ remove, mayConfirm }} />}
      {children && <div className="mt-3 flex flex-wrap gap-2 print:hidden">{children}</div>}
    </li>
  );
}
