import { useState, type ReactNode } from 'react';
import {
  useInboxNoteAddMutation,
  useInboxReplyMutation,
  type Channel,
  type InboxDetailFragment,
  type InboxOutcomeFragment,
} from '#generated/inbox.ts';
import type { MutationAnswer } from '#shared/api/outcome.ts';
import { SharedAddress } from '#shared/follow-up/shared-address.tsx';
import { TextAreaField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { UnsavedWarning } from '#shared/forms/unsaved-warning.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { fieldsOf, inboxOf } from './inboxes.ts';
import { ProviderNotice } from './provider-notice.tsx';
import { addressFor, ClosedWays, OtherAddress, spellAddress } from './recipient-notices.tsx';
import { useInboxTexts } from './texts.ts';

type Mode = Channel | 'note';

const CHANNELS: Channel[] = ['email', 'text'];
const BLANK = { body: '', allowsShared: false };

interface Props {
  item: InboxDetailFragment;
  /** A page can have only one warning about unsaved changes, and this holds it. */
  hasOtherChanges: boolean;
}

export function Composer({ item, hasOtherChanges }: Props): ReactNode {
  const t = useInboxTexts();
  const { recipient } = item;
  const inbox = inboxOf(item);
  const channels = CHANNELS.filter((channel) => item.person?.status !== 'deceased' && addressFor(recipient, channel));
  const hasTexted = item.thread.some(({ kind }) => kind === 'received');
  const asked = channels.find((each) => recipient.noticeChannels.includes(each) && !recipient.shared.includes(each));
  const usual = inbox === 'followUps' ? 'note' : (asked ?? channels[0] ?? 'note');
  const [mode, setMode] = useState<Mode>(hasTexted && channels.includes('text') ? 'text' : usual);
  // A way that closes while someone types stays, so that her draft does.
  const modes: Mode[] = [...CHANNELS.filter((channel) => channel === mode || channels.includes(channel)), 'note'];
  const to = mode === 'note' ? null : addressFor(recipient, mode);
  // A separate draft for notes, emails and texts, so that a private note cannot be sent by mistake.
  const [drafts, setDrafts] = useState<Partial<Record<Mode, string>>>({});
  const [, reply] = useInboxReplyMutation();
  const [, addNote] = useInboxNoteAddMutation();
  const target = { id: item.id, ...fieldsOf(inbox) };
  const form = useForm({
    initial: BLANK,
    send: ({ body, allowsShared }): Promise<MutationAnswer<Record<string, InboxOutcomeFragment>>> =>
      mode === 'note'
        ? addNote({ ...target, body })
        : reply({ ...target, input: { channel: mode, body, to, allowsShared } }),
    onSuccess: (): void => form.reset(BLANK),
  });
  function switchTo(next: Mode): void {
    if (next === mode) return;
    setDrafts({ ...drafts, [mode]: form.values.body, [next]: '' });
    form.reset({ ...BLANK, body: drafts[next] ?? '' });
    setMode(next);
  }
  return (
    <Form form={form}>
      <ClosedWays item={item} />
      <div role="group" aria-label={t('compose.way')} className="flex flex-wrap gap-2">
        {modes.map((each) => (
          <button
            key={each}
            type="button"
            className="chip"
            aria-pressed={each === mode}
            disabled={form.isSubmitting}
            onClick={() => switchTo(each)}
          >
            {t(`way.${each}`)}
          </button>
        ))}
      </div>
      {mode !== 'note' && <ProviderNotice channel={mode} />}
      {mode !== 'note' && <OtherAddress item={item} channel={mode} />}
      {to && recipient.shared.some((channel) => channel === mode) && (
        <SharedAddress addresses={[to]} choice={item.isConfidential ? form.field('allowsShared') : undefined} />
      )}
      <TextAreaField
        label={t(`compose.label.${mode}`, { address: to ? spellAddress(to) : '—' })}
        hint={
          mode === 'note'
            ? t(item.isConfidential ? 'compose.pastorsHint' : 'compose.noteHint')
            : t(`compose.writeIn.${recipient.language}`)
        }
        {...form.field('body')}
      />
      <SubmitButton form={form} isSmall variant={form.values.body ? 'primary' : 'outline'} className="justify-self-end">
        {t(`compose.submit.${mode}`)}
      </SubmitButton>
      {[hasOtherChanges, form.values.body, ...Object.values(drafts)].some(Boolean) && <UnsavedWarning />}
    </Form>
  );
}
