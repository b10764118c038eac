import type { ReactNode } from 'react';
import { usePrayerEncourageMutation, usePrayerEntryRemoveMutation } from '#generated/prayer-writing.ts';
import type { PrayerDetailFragment } from '#generated/prayer.ts';
import { useIsKnown, WaitingNotice } from '#shared/approval/waiting-notice.tsx';
import { TextAreaField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm, type FormState } from '#shared/forms/use-form.ts';
import { usePrayerTexts } from '../texts.ts';
import { EntryList } from './entry-list.tsx';
import { LeaderTakeDown } from './leader-take-down.tsx';
import { RemoveEntry } from './remove-entry.tsx';

export default function MemberResponses({ prayer }: { prayer: PrayerDetailFragment }): ReactNode {
  const t = usePrayerTexts();
  const [, encourage] = usePrayerEncourageMutation();
  const [, remove] = usePrayerEntryRemoveMutation();
  const isKnown = useIsKnown();
  const { id, entries, isShown, audience, isMine } = prayer;
  const form: FormState<{ body: string }> = useForm({
    initial: { body: '' },
    send: ({ body }) => encourage({ id, body }),
    onSuccess: () => form.reset({ body: '' }),
  });
  return (
    <>
      <EntryList
        entries={entries}
        action={(entry) =>
          entry.isRemovable && <RemoveEntry body={entry.body} remove={() => remove({ id: entry.id })} />
        }
      />
      {!isMine && <WaitingNotice />}
      {!isMine && isKnown && isShown && (
        <Form form={form}>
          <TextAreaField
            rows={3}
            label={t('encouragement.label')}
            hint={t(
              audience === 'group'
                ? prayer.isSharedWithPastors
                  ? 'encouragement.groupAndPastorsHint'
                  : 'encouragement.groupHint'
                : 'encouragement.hint',
            )}
            {...form.field('body')}
          />
          <SubmitButton form={form} className="justify-self-start">
            {t('encouragement.send')}
          </SubmitButton>
        </Form>
      )}
      {!isMine && prayer.groupId && <LeaderTakeDown id={id} groupId={prayer.groupId} />}
    </>
  );
}
