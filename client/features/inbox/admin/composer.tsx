import { useState, type ReactNode } from 'react';
import {
  useInboxNoteAddMutation,
  useInboxReplyMutation,
  type Channel,
  type InboxDetailFragment,
  type InboxOutcomeFragment,
} from '#generated/inbox.ts';
import type { MutationAnswer } from '#shared/api/outcome.ts';
import { formatPhone } from '#shared/format.ts';
import { TextAreaField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { UnsavedWarning } from '#shared/forms/unsaved-warning.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { ProviderNotice } from './provider-notice.tsx';
import { useInboxTexts } from './texts.ts';

type Mode = Channel | 'note';

export function channelsOf({ email, phone }: InboxDetailFragment): Channel[] {
  return [...(email ? ['email' as const] : []), ...(phone ? ['text' as const] : [])];
}

interface Props {
  item: InboxDetailFragment;
  /** A page can have only one warning about unsaved changes, and this holds it. */
  hasOtherChanges: boolean;
}

export function Composer({ item, hasOtherChanges }: Props): ReactNode {
  const t = useInboxTexts();
  const modes: Mode[] = [...channelsOf(item), 'note'];
  const hasTexted = item.thread.some(({ kind }) => kind === 'received');
  const [mode, setMode] = useState<Mode>(hasTexted ? 'text' : (modes[0] ?? 'note'));
  // A separate draft for notes, emails and texts, so that a private note cannot be sent by mistake.
  const [drafts, setDrafts] = useState<Partial<Record<Mode, string>>>({});
  const [, reply] = useInboxReplyMutation();
  const [, addNote] = useInboxNoteAddMutation();
  const target = { id: item.id, isMeeting: item.kind === 'meeting' };
  const form = useForm({
    initial: { body: '' },
    send: ({ body }): Promise<MutationAnswer<Record<string, InboxOutcomeFragment>>> =>
      mode === 'note' ? addNote({ ...target, body }) : reply({ ...target, input: { channel: mode, body } }),
    onSuccess: (): void => form.reset({ body: '' }),
  });
  function switchTo(next: Mode): void {
    if (next === mode) return;
    setDrafts({ ...drafts, [mode]: form.values.body, [next]: '' });
    form.reset({ body: drafts[next] ?? '' });
    setMode(next);
  }
  const address = mode === 'email' ? (item.email ?? '') : formatPhone(item.phone ?? '');
  return (
    <Form form={form}>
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
      <TextAreaField
        label={t(`compose.label.${mode}`, { address })}
        hint={mode === 'note' ? t('compose.noteHint') : t(`compose.writeIn.${item.language}`)}
        {...form.field('body')}
      />
      <SubmitButton form={form} isSmall variant={form.values.body ? 'primary' : 'outline'} className="justify-self-end">
        {t(`compose.submit.${mode}`)}
      </SubmitButton>
      {[hasOtherChanges, form.values.body, ...Object.values(drafts)].some(Boolean) && <UnsavedWarning />}
    </Form>
  );
}
