import type { ReactNode } from 'react';
import {
  usePageTextDraftDiscardMutation,
  usePageTextUpdateMutation,
  type EditableTextFragment,
} from '#generated/admin-page-texts.ts';
import { useSavedThen } from '#shared/admin/editing.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useChurch } from '#shared/church/church.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { FormattedField } from '#shared/forms/formatted-field.tsx';
import { isSame } from '#shared/forms/merge-edits.ts';
import { PublishingField, publishingOf } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useContentAdminTexts } from './texts.ts';

export function pendingEditOf({ draft, publishAt }: EditableTextFragment): Parameters<typeof publishingOf>[0] {
  return draft ? { status: publishAt ? 'scheduled' : 'draft', publishAt } : undefined;
}

export function PageTextDialog({ text, onClose }: { text: EditableTextFragment; onClose: () => void }): ReactNode {
  const t = useContentAdminTexts();
  const { timeZone } = useChurch();
  const act = useAction();
  const [, update] = usePageTextUpdateMutation();
  const [, discard] = usePageTextDraftDiscardMutation();
  const { key, draft } = text;
  const form = useForm({
    initial: { text: bothLanguages(draft ?? text.live), publishing: publishingOf(pendingEditOf(text), timeZone) },
    version: text.version,
    send: (input, version) => update({ key, input, version }),
    onSuccess: useSavedThen(onClose),
  });
  const wording = form.field('text');
  const starting = bothLanguages(text.starting);
  const discardButton = draft && (
    <ConfirmButton
      variant="quiet"
      className="text-danger"
      title={t('texts.discardTitle')}
      consequence={t('texts.discardConsequence')}
      confirmLabel={t('texts.discard')}
      onConfirm={async () => (await act(discard({ key, version: text.version }), t('texts.discarded'))) && onClose()}
    >
      {t('texts.discard')}
    </ConfirmButton>
  );
  return (
    <FormDialog isWide title={text.label} form={form} extraAction={discardButton} onClose={onClose}>
      {draft && <Notice>{t('texts.editingDraft')}</Notice>}
      {text.isFormatted ? (
        <FormattedField {...wording} label={t('texts.wording')} />
      ) : (
        <TranslatedField {...wording} isLong label={t('texts.wording')} />
      )}
      <div className="-my-2 flex flex-wrap items-center justify-between gap-x-4">
        <p className="text-soft text-sm">{t('texts.nameHint')}</p>
        {!isSame(wording.value, starting) && (
          <Button isSmall variant="quiet" onClick={() => wording.onChange(starting)}>
            {t('texts.restore')}
          </Button>
        )}
      </div>
      <PublishingField {...form.field('publishing')} hint={t('texts.liveStays')} />
    </FormDialog>
  );
}
