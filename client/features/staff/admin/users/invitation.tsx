import type { ReactNode } from 'react';
import * as api from '#generated/users.ts';
import { useOpenItem } from '#shared/admin/use-open-item.ts';
import { useAction } from '#shared/api/use-action.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { useFormat } from '#shared/format.ts';
import { EmailField, SelectField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { LANGUAGE_CHOICES, useLanguage } from '#shared/i18n/language.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Badge, Notice, type Tone } from '#shared/ui/notice.tsx';
import { useStaffTexts } from '../texts.ts';
import { RolesField } from './roles-field.tsx';

type User = api.UserRowFragment;
type Invitation = NonNullable<User['invitation']>;

const STAGES = {
  queued: 'waiting',
  sending: 'waiting',
  sent: 'sent',
  delivered: 'sent',
  printed: 'printed',
  failed: 'refused',
  uncertain: 'uncertain',
  withheld: 'notSent',
} as const;

type Stage = (typeof STAGES)[keyof typeof STAGES] | 'expired' | 'accepted';

const TONES: Record<Stage, Tone> = {
  waiting: 'info',
  sent: 'success',
  printed: 'info',
  refused: 'error',
  uncertain: 'error',
  notSent: 'error',
  expired: 'error',
  accepted: 'success',
};

function stageOf({ status, delivery }: Invitation): Stage {
  if (status !== 'open') return status;
  return delivery ? STAGES[delivery.status] : 'printed';
}

/** An accepted one can be taken back for as long as its link would have lasted, in case the wrong person used it. */
export function isCurrent({ invitation, lastSignInAt }: User): boolean {
  return invitation !== null && (!lastSignInAt || new Date(invitation.expiresAt) > new Date());
}

export function InvitationBadge({ invitation }: { invitation: Invitation }): ReactNode {
  const stage = stageOf(invitation);
  return <Badge tone={TONES[stage]}>{useStaffTexts()(`invitation.${stage}`)}</Badge>;
}

/** Invites someone, or with `mistaken` corrects their invitation. It ends on the dialog that shows what happens to it. */
export function InviteDialog({ mistaken, onClose }: { mistaken?: User; onClose: () => void }): ReactNode {
  const t = useStaffTexts();
  const common = useCommonTexts();
  const { language } = useLanguage();
  const [, open] = useOpenItem();
  const [, invite] = api.useUserInviteMutation();
  const [, correct] = api.useInvitationCorrectMutation();
  const invitation = mistaken?.invitation;
  type Answer = Record<string, api.UserInviteMutation['userInvite']>;
  const initial = {
    email: mistaken?.email ?? '',
    fullName: (invitation?.isNewAccount && mistaken?.fullName) || '',
    language: invitation?.language ?? language,
    roleIds: invitation?.roleIds ?? [],
  };
  const form = useForm<typeof initial, Answer>({
    initial,
    send: (input) => (invitation ? correct({ id: invitation.id, input }) : invite({ input })),
    onSuccess({ user }) {
      onClose();
      open(user?.id ?? null);
    },
  });
  const title = t(invitation ? 'invitation.correctTitle' : 'users.invite');
  return (
    <FormDialog {...{ title, form, onClose }} submitLabel={t('users.sendInvitation')}>
      {invitation && <p>{t('invitation.correctHint', { email: initial.email })}</p>}
      <EmailField {...form.field('email')} autoComplete="off" data-first-focus />
      <TextField {...form.field('fullName')} label={common('fullName')} isOptional autoComplete="off" />
      <SelectField {...form.field('language')} label={common('language')} choices={LANGUAGE_CHOICES} />
      <RolesField {...form.field('roleIds')} />
    </FormDialog>
  );
}

function FollowDelivery({ id }: { id: string }): null {
  usePolling(api.useUserQuery({ variables: { id } })[1], 2);
  return null;
}

export function InvitationNotice({
  user,
  invitation,
  onCorrect,
  onClose,
}: {
  user: User;
  invitation: Invitation;
  onCorrect: () => void;
  onClose: () => void;
}): ReactNode {
  const t = useStaffTexts();
  const format = useFormat();
  const act = useAction();
  const [{ fetching }, resend] = api.useInvitationResendMutation();
  const [, withdraw] = api.useInvitationWithdrawMutation();
  const { id, status, expiresAt, isNewAccount, delivery } = invitation;
  const email = user.email ?? '';
  const stage = stageOf(invitation);
  return (
    <div>
      <Notice tone={TONES[stage]} role="status">
        <p className="font-semibold">{t(`invitation.${stage}`)}</p>
        <p className="wrap-anywhere">{email}</p>
        {status !== 'accepted' && delivery?.explanation && <p>{delivery.explanation}</p>}
        {stage === 'sent' && <p>{t('invitation.sentHint', { when: format.instant(expiresAt) })}</p>}
      </Notice>
      {stage === 'waiting' && <FollowDelivery id={user.id} />}
      <div className="mt-3 flex flex-wrap gap-2">
        {status !== 'accepted' && !user.isDisabled && (
          <Button isSmall isBusy={fetching} onClick={() => void act(resend({ id }))}>
            {t('invitation.resend')}
          </Button>
        )}
        <Button isSmall aria-haspopup="dialog" onClick={onCorrect}>
          {t('invitation.correct')}
        </Button>
        <ConfirmButton
          isSmall
          className="text-danger"
          title={t('invitation.withdrawTitle')}
          confirmLabel={t('invitation.withdraw')}
          consequence={t(isNewAccount && !user.lastSignInAt ? 'invitation.withdrawNew' : 'invitation.withdrawUsed', {
            email,
          })}
          onConfirm={async () => (await act(withdraw({ id }), t('invitation.withdrawn'))) && onClose()}
        >
          {t('invitation.withdraw')}
        </ConfirmButton>
      </div>
    </div>
  );
}
