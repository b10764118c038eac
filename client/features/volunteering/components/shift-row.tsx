import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  useVolunteerShiftSignUpMutation,
  useVolunteerShiftWithdrawMutation,
  type OpenShiftFragment,
} from '#generated/volunteering.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useSession } from '#shared/session/session.tsx';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { useVolunteeringTexts } from '../texts.ts';
import { ShiftTime, useShiftWording } from './shift-time.tsx';

interface Props {
  shift: OpenShiftFragment;
  title: string;
}

export function WithdrawButton({ shift, title }: Props): ReactNode {
  const t = useVolunteeringTexts();
  const act = useAction();
  const [, withdraw] = useVolunteerShiftWithdrawMutation();
  const when = useShiftWording()(shift).both;
  return (
    <ConfirmButton
      isSmall
      variant="quiet"
      className="underline underline-offset-4"
      aria-label={`${t('withdraw.action')}: ${title}, ${when}`}
      title={t('withdraw.title')}
      consequence={t('withdraw.consequence', { title, when })}
      confirmLabel={t('withdraw.confirm')}
      onConfirm={() => act(withdraw({ id: shift.id }), t('withdraw.done'))}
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
  const label = `${t('signUp')}: ${title}, ${useShiftWording()(shift).both}`;
  if (status !== 'member') {
    return (
      <ButtonLink isSmall aria-label={label} to={`/auth?next=${encodeURIComponent(`/community/volunteer#${anchor}`)}`}>
        {t('signUp')}
      </ButtonLink>
    );
  }
  return (
    <Button
      isSmall
      aria-label={label}
      isBusy={fetching}
      onClick={() => void act(signUp({ id: shift.id }), t('signedUp'))}
    >
      {t('signUp')}
    </Button>
  );
}

const FIRST_SHOWN = 4;

interface ListProps {
  opportunity: { id: string; title: string; shifts: OpenShiftFragment[] };
  ownIds: string[];
}

export function ShiftList({ opportunity: { id, title, shifts }, ownIds }: ListProps): ReactNode {
  const t = useVolunteeringTexts();
  const [isWhole, setWhole] = useState(false);
  return (
    <div>
      <ul className="divide-line border-line divide-y border-y">
        {shifts.slice(0, isWhole ? undefined : FIRST_SHOWN).map((shift) => {
          const isOwn = ownIds.includes(shift.id);
          return (
            <li key={shift.id} className="flex flex-wrap items-center gap-x-4 gap-y-2 py-4">
              <ShiftTime shift={shift}>
                {isOwn ? (
                  <p className="text-sage flex items-center gap-1 text-base font-semibold">
                    <Check className="size-5" />
                    {t('youAreOn')}
                  </p>
                ) : (
                  shift.placesLeft > 0 && (
                    <p className="text-accent text-base font-semibold">
                      {t('placesLeft', { count: shift.placesLeft })}
                    </p>
                  )
                )}
              </ShiftTime>
              {isOwn && <WithdrawButton {...{ shift, title }} />}
              {!isOwn &&
                (shift.placesLeft > 0 ? (
                  <SignUpButton {...{ shift, title }} anchor={id} />
                ) : (
                  <Badge>{t('full')}</Badge>
                ))}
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
