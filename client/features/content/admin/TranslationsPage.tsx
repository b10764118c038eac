import { Languages } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  useTranslationConfirmMutation,
  useTranslationGapsQuery,
  useTranslationSaveMutation,
  type GapFragment,
} from '#generated/translation-gaps.ts';
import { Editor, FieldRow } from '#shared/admin/editor.tsx';
import { ListPage } from '#shared/admin/list-page.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { TextAreaField } from '#shared/forms/fields.tsx';
import { bothLanguages } from '#shared/forms/translated-field.tsx';
import { partOf } from '#shared/forms/use-form.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '#shared/i18n/language.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { useContentAdminTexts } from './texts.ts';

function TextEditor({ gap, onClose }: { gap: GapFragment; onClose: () => void }): ReactNode {
  const t = useContentAdminTexts();
  const common = useCommonTexts();
  const [, save] = useTranslationSaveMutation();
  return (
    <Editor
      title={gap.name || gap.kind}
      initial={{ text: bothLanguages(gap.text) }}
      save={({ text }) => save({ id: gap.id, text })}
      onClose={onClose}
    >
      {({ field }) => (
        <>
          <p className="text-soft">{t('gaps.saveHint')}</p>
          <FieldRow>
            {LANGUAGES.map((language) => (
              <TextAreaField
                key={language}
                {...partOf(field('text'), language)}
                lang={language}
                label={common(`inLanguage.${language}`, { label: gap.field })}
                rows={gap.text.en.length + gap.text.es.length > 300 ? 12 : 4}
                data-first-focus={language === gap.language || undefined}
                {...(gap.lockedLanguages.includes(language) && { disabled: true, hint: t('gaps.locked') })}
              />
            ))}
          </FieldRow>
        </>
      )}
    </Editor>
  );
}

function Gap({ gap, onEdit }: { gap: GapFragment; onEdit: () => void }): ReactNode {
  const { id, kind, name, field, language, isMissing, isComplete, isEditable, isOpenable, adminPath, text } = gap;
  const common = useCommonTexts();
  const t = useContentAdminTexts();
  const act = useAction();
  const [{ fetching }, confirm] = useTranslationConfirmMutation();
  const label = isComplete ? common('edit') : t('gaps.fix');
  return (
    <li className="grid grid-cols-1 gap-3 p-4">
      <div className="flex flex-wrap items-start justify-between gap-2">
        <h2 className="min-w-0 font-sans text-base leading-snug font-semibold">
          <span className="text-soft block text-sm font-normal">
            {kind} · {field}
          </span>
          {name}
        </h2>
        {!isComplete && (
          <Badge tone={isMissing ? 'error' : 'info'}>{t(`gaps.${isMissing ? 'missing' : 'behind'}.${language}`)}</Badge>
        )}
      </div>
      <dl className="grid gap-2 sm:grid-cols-2">
        {LANGUAGES.map((each) => (
          <div key={each} lang={each} className="bg-cream min-w-0 rounded-xl px-3 py-2">
            <dt className="text-soft text-sm">{LANGUAGE_NAMES[each]}</dt>
            <dd className="line-clamp-6 leading-snug whitespace-pre-line">{text[each] || '—'}</dd>
          </div>
        ))}
      </dl>
      <div className="flex flex-wrap gap-2">
        {isEditable && !isOpenable ? (
          <Button isSmall aria-haspopup="dialog" onClick={onEdit}>
            {label}
          </Button>
        ) : (
          isOpenable && (
            <ButtonLink isSmall to={adminPath}>
              {isEditable ? label : t('gaps.open')}
            </ButtonLink>
          )
        )}
        {isEditable && !isMissing && !isComplete && (
          <Button
            isSmall
            variant="quiet"
            isBusy={fetching}
            onClick={() => void act(confirm({ id }), t('gaps.confirmed'))}
          >
            {t('gaps.confirm')}
          </Button>
        )}
      </div>
    </li>
  );
}

export default function TranslationsPage(): ReactNode {
  const t = useContentAdminTexts();
  const { page, get } = useListParams();
  // Kept apart from the list, which drops a text that someone else rewords meanwhile.
  const [open, setOpen] = useState<GapFragment>();
  const choices = [
    { value: '', label: t('gaps.showGaps') },
    { value: 'all', label: t('gaps.showAll') },
  ];
  return (
    <>
      <ListPage
        title={t('gaps.title')}
        description={t('gaps.description')}
        query={useTranslationGapsQuery({ variables: { ...page, includeComplete: get('show') === 'all' } })}
        isSearchable
        filters={[{ param: 'show', label: t('gaps.show'), choices }]}
        empty={{ icon: Languages, title: t('gaps.none'), description: t('gaps.noneHint') }}
      >
        {(gaps) => (
          <ul className="border-line divide-line divide-y rounded-2xl border bg-white">
            {gaps.map((gap) => (
              <Gap key={gap.id} gap={gap} onEdit={() => setOpen(gap)} />
            ))}
          </ul>
        )}
      </ListPage>
      {open && <TextEditor gap={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
