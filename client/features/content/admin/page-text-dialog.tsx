import type { ReactNode } from 'react';
import {
  usePageTextDraftDiscardMutation,
  usePageTextUpdateMutation,
  type EditableTextFragment,
} from '#generated/admin-page-texts.ts';
import { Editor } from '#shared/admin/editor.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { useChurch } from '#shared/church/church.tsx';
import { FormattedField } from '#shared/forms/formatted-field.tsx';
import { isSame } from '#shared/forms/merge-edits.ts';
import { PublishingField, publishingOf } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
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
    <Editor
      {...{ item: { version: text.version }, onClose }}
      title={text.label}
      initial={{ text: bothLanguages(draft ?? text.live), publishing: publishingOf(pendingEditOf(text), timeZone) }}
      save={(input, version) => update({ key, input, version })}
      extraAction={discardButton}
    >
      {({ field, values }) => (
        <>
          {draft && <Notice>{t('texts.editingDraft')}</Notice>}
          {text.isFormatted ? (
            <FormattedField {...field('text')} label={t('texts.wording')} />
          ) : (
            <TranslatedField {...field('text')} isLong label={t('texts.wording')} />
          )}
          <div className="-my-2 flex flex-wrap items-center justify-between gap-x-4">
            <p className="text-soft text-sm">{t('texts.nameHint')}</p>
            {!isSame(values.text, starting) && (
              <Button isSmall variant="quiet" onClick={() => field('text').onChange(starting)}>
                {t('texts.restore')}
              </Button>
            )}
          </div>
          <PublishingField {...field('publishing')} hint={t('texts.liveStays')} />
        </>
      )}
    </Editor>
  );
}
