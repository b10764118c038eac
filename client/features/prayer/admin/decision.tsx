import { Check, Languages, Pencil, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  usePrayerApproveMutation,
  usePrayerDeclineMutation,
  usePrayerTranslateMutation,
  type PrayerUnderReviewFragment,
} from '#generated/prayer-inbox.ts';
import { useAction } from '#shared/api/use-action.ts';
import { SelectField, TextAreaField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { LANGUAGES, type Language } from '#shared/i18n/language.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { PhonedEditor } from './phoned-editor.tsx';
import { usePrayerAdminTexts } from './texts.ts';

interface Props {
  prayer: PrayerUnderReviewFragment;
  onClose: () => void;
}

function DeclineDialog({ prayer: { id, isPhonedIn }, onClose }: Props): ReactNode {
  const t = usePrayerAdminTexts();
  const [, decline] = usePrayerDeclineMutation();
  const form = useForm({ initial: { note: '' }, send: ({ note }) => decline({ id, note }), onSuccess: onClose });
  return (
    <FormDialog title={t('decline.title')} submitLabel={t('decline.action')} {...{ form, onClose }}>
      <TextAreaField
        isOptional
        label={t('decline.note')}
        hint={t(isPhonedIn ? 'phoned.declineHint' : 'decline.hint')}
        {...form.field('note')}
      />
    </FormDialog>
  );
}

function TranslationDialog({ prayer, onClose }: Props): ReactNode {
  const t = usePrayerAdminTexts();
  const [, translate] = usePrayerTranslateMutation();
  const { id, version, body, language, translation } = prayer;
  const initial: { into: Language; translation: string } = {
    into: language === 'en' ? 'es' : 'en',
    translation: translation ?? '',
  };
  const form = useForm({
    initial,
    send: (input) => translate({ id, version, input }),
    onSuccess: onClose,
  });
  return (
    <FormDialog isWide title={t('translation.title')} {...{ form, onClose }}>
      <blockquote lang={language} className="border-clay border-l-2 pl-4 whitespace-pre-wrap">
        {body}
      </blockquote>
      <SelectField
        label={t('translation.into')}
        {...form.field('into')}
        choices={LANGUAGES.map((value) => ({ value, label: t(`translation.${value}`) }))}
      />
      <TextAreaField
        rows={5}
        lang={form.values.into}
        label={t('translation.title')}
        hint={t('translation.hint')}
        {...form.field('translation')}
      />
    </FormDialog>
  );
}

export function Decision({ prayer }: Pick<Props, 'prayer'>): ReactNode {
  const t = usePrayerAdminTexts();
  const act = useAction();
  const [{ fetching }, approve] = usePrayerApproveMutation();
  const [open, setOpen] = useState<'decline' | 'translation' | 'edit'>();
  const { id, version, audience, review, needsReview, translation } = prayer;
  const approval = audience === 'pastors' || review !== 'approved' ? audience : 'update';
  const onClose = (): void => setOpen(undefined);
  if (prayer.isForAnotherReviewer) return <Notice>{t('ownRequest')}</Notice>;
  return (
    <div className="flex flex-wrap gap-2">
      {(needsReview || review !== 'approved') && (
        <Button
          isSmall
          variant="primary"
          isBusy={fetching}
          onClick={() => void act(approve({ id, version }), t('approved'))}
        >
          <Check className="size-4.5" /> {t(`approve.${approval}`)}
        </Button>
      )}
      {audience !== 'pastors' && review !== 'declined' && (
        <Button isSmall onClick={() => setOpen('decline')}>
          <X className="size-4.5" /> {t(review === 'approved' ? 'decline.takeDown' : 'decline.action')}
        </Button>
      )}
      <Button isSmall variant="quiet" onClick={() => setOpen('translation')}>
        <Languages className="size-4.5" /> {t(translation ? 'translation.edit' : 'translation.add')}
      </Button>
      {prayer.isPhonedIn && (
        <Button isSmall variant="quiet" onClick={() => setOpen('edit')}>
          <Pencil className="size-4.5" /> {t('phoned.edit')}
        </Button>
      )}
      {open === 'edit' && <PhonedEditor {...{ prayer, onClose }} />}
      {open === 'decline' && <DeclineDialog {...{ prayer, onClose }} />}
      {open === 'translation' && <TranslationDialog {...{ prayer, onClose }} />}
    </div>
  );
}
