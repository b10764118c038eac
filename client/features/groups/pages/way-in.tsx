import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useGroupJoinMutation, useGroupLeaveMutation, type ShownGroupFragment } from '#generated/group-page.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useIsKnown } from '#shared/approval/waiting-notice.tsx';
import { TextAreaField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { OwnTurn } from '#shared/waitlist/own-turn.tsx';
import { useWaitlistTexts } from '#shared/waitlist/texts.ts';
import { useGroupPageTexts } from './texts.ts';

/** For a member of the site who is not in the group: join, ask, answer an invitation, or wait. */
export default function WayIn({ group }: { group: ShownGroupFragment }): ReactNode {
  const t = useGroupPageTexts();
  const waitlist = useWaitlistTexts();
  const act = useAction();
  const navigate = useNavigate();
  const [, join] = useGroupJoinMutation();
  const [, leave] = useGroupLeaveMutation();
  const { id, ownTie, ownWaitlistPlace, admission, placesLeft } = group;
  const joinsWaitlist = placesLeft === 0;
  const isKnown = useIsKnown();
  const form = useForm({
    initial: { note: '' },
    send: ({ note }) => join({ id, note, joinsWaitlist }),
    onSuccess({ tie }) {
      if (tie === 'waitlisted') return;
      showToast({ title: t(tie === 'requested' ? 'asked' : 'joined') });
      if (tie !== 'requested') scrollTo(0, 0);
    },
  });
  if (ownWaitlistPlace) return <OwnTurn place={ownWaitlistPlace} leave={() => leave({ id })} />;
  if (ownTie === 'requested') {
    return (
      <Notice tone="success">
        <p>{t('waiting')}</p>
        <Button isSmall className="mt-3" onClick={() => void act(leave({ id }), t('withdrawn'))}>
          {t('withdraw')}
        </Button>
      </Notice>
    );
  }
  const isInvited = ownTie === 'invited';
  const mustAsk = (admission === 'request' || !isKnown) && !isInvited;
  async function decline(): Promise<void> {
    if (await act(leave({ id }), t('declined'))) await navigate('/community/groups');
  }
  return (
    <Form form={form}>
      {isInvited && <Notice tone="success">{t('invited')}</Notice>}
      {joinsWaitlist && <Notice>{t('isFull')}</Notice>}
      {mustAsk && admission === 'open' && <Notice>{t('newHere')}</Notice>}
      {mustAsk && <TextAreaField {...form.field('note')} label={t('note')} rows={3} isOptional />}
      <div className="flex flex-wrap gap-3">
        <SubmitButton form={form}>
          {joinsWaitlist && !mustAsk ? waitlist('join') : t(isInvited ? 'accept' : mustAsk ? 'ask' : 'join')}
        </SubmitButton>
        {joinsWaitlist && !isInvited && <ButtonLink to="/community/groups">{t('others')}</ButtonLink>}
        {isInvited && <Button onClick={() => void decline()}>{t('decline')}</Button>}
      </div>
      <p className="text-soft text-base">{t('shares')}</p>
    </Form>
  );
}
