import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  useVolunteerShiftSignUpMutation,
  useVolunteerShiftWithdrawMutation,
  type OpenShiftFragment,
  type OwnShiftsQuery,
} from '#generated/volunteering.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useSession } from '#shared/session/session.tsx';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { OwnTurn } from '#shared/waitlist/own-turn.tsx';
import { useWaitlistTexts } from '#shared/waitlist/texts.ts';
import { useVolunteeringTexts } from '../texts.ts';
import { ShiftTime, useShiftWording } from './shift-time.tsx';

interface Props {
  shift: OpenShiftFragment;
  title: string;
}

type OwnShift = OwnShiftsQuery['viewer']['volunteerShifts'][number];

/** The caller's place or turn on a shift, with the way to give it up. */
export function OwnPlace({ shift }: { shift: OwnShift }): ReactNode {
  const t = useVolunteeringTexts();
  const act = useAction();
  const [, withdraw] = useVolunteerShiftWithdrawMutation();
  const when = useShiftWording()(shift).both;
  const { id, title, ownWaitlistPlace } = shift;
  if (ownWaitlistPlace) {
    return (
      <div className="mt-1 w-full">
        <OwnTurn place={ownWaitlistPlace} leave={() => withdraw({ id })} />
      </div>
    );
  }
  return (
    <ConfirmButton
      isSmall
      variant="quiet"
      className="underline underline-offset-4"
      aria-label={`${t('withdraw.action')}: ${title}, ${when}`}
      title={t('withdraw.title')}
      consequence={t('withdraw.consequence', { title, when })}
      confirmLabel={t('withdraw.confirm')}
      onConfirm={() => act(withdraw({ id }), t('withdraw.done'))}
    >
      {t('withdraw.action')}
    </ConfirmButton>
  );
}

function SignUpButton({ shift, title, anchor }: Props & { anchor: string }): ReactNode {
  const t = useVolunteeringTexts();
  const act = useAction();
  const { status } = useSession();
  const [{ fetching }, signUp] = useVolunteerShiftSignUpMutation();
  const waitlist = useWaitlistTexts();
  const joinsWaitlist = shift.placesLeft === 0;
  const words = joinsWaitlist ? waitlist('join') : t('signUp');
  const label = `${words}: ${title}, ${useShiftWording()(shift).both}`;
  async function take(): Promise<void> {
    const taken = (await act(signUp({ id: shift.id, joinsWaitlist })))?.shift;
    const place = taken?.ownWaitlistPlace;
    if (taken) showToast({ title: place ? waitlist('place', { place }) : t('signedUp') });
  }
  if (status !== 'member') {
    return (
      <ButtonLink isSmall aria-label={label} to={`/auth?next=${encodeURIComponent(`/community/volunteer#${anchor}`)}`}>
        {words}
      </ButtonLink>
    );
  }
  return (
    <Button isSmall aria-label={label} isBusy={fetching} onClick={() => void take()}>
      {words}
    </Button>
  );
}

const FIRST_SHOWN = 4;

interface ListProps {
  opportunity: { id: string; title: string; shifts: OpenShiftFragment[] };
  ownShifts: OwnShift[];
}

export function ShiftList({ opportunity: { id, title, shifts }, ownShifts }: ListProps): ReactNode {
  const t = useVolunteeringTexts();
  const [isWhole, setWhole] = useState(false);
  return (
    <div>
      <ul className="divide-line border-line divide-y border-y">
        {shifts.slice(0, isWhole ? undefined : FIRST_SHOWN).map((shift) => {
          const own = ownShifts.find((each) => each.id === shift.id);
          return (
            <li key={shift.id} className="flex flex-wrap items-center gap-x-4 gap-y-2 py-4">
              <ShiftTime shift={shift}>
                {own && !own.ownWaitlistPlace ? (
                  <p className="text-sage flex items-center gap-1 text-base font-semibold">
                    <Check className="size-5" />
                    {t('youAreOn')}
                  </p>
                ) : (
                  <p className={`text-base font-semibold ${shift.placesLeft > 0 ? 'text-accent' : 'text-soft'}`}>
                    {shift.placesLeft > 0 ? t('placesLeft', { count: shift.placesLeft }) : t('full')}
                  </p>
                )}
              </ShiftTime>
              {own ? <OwnPlace shift={own} /> : <SignUpButton {...{ shift, title }} anchor={id} />}
            </li>
          );
        })}
      </ul>
      {!isWhole && shifts.length > FIRST_SHOWN && (
        <button type="button" className="link tap mt-2" onClick={() => setWhole(true)}>
          {t('moreDates', { count: shifts.length - FIRST_SHOWN })}
        </button>
      )}
    </div>
  );
}
