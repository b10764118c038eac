import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  usePersonCreateMutation,
  usePersonDeleteMutation,
  usePersonUpdateMutation,
} from '#generated/people-changes.ts';
import { useDraftDuplicatesQuery } from '#generated/people-lists.ts';
import type { ProfileFragment } from '#generated/person-profile.ts';
import { Editor } from '#shared/admin/editor.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useSettled } from '#shared/use-settled.ts';
import { PersonClues, PersonLink } from '../person-parts.tsx';
import { usePeopleTexts } from '../texts.ts';
import { PersonFields } from './person-fields.tsx';
import { inputOf, valuesOf } from './person-values.ts';

interface NewPersonProps {
  /** Someone whose household, last name and language the new person starts with. */
  relative?: ProfileFragment;
  onAdded: (id: string) => void;
  onClose: () => void;
}

export function NewPersonDialog({ relative, onAdded, onClose }: NewPersonProps): ReactNode {
  const t = usePeopleTexts();
  const { language } = useLanguage();
  const [, create] = usePersonCreateMutation();
  const form = useForm({
    initial: valuesOf({ language: relative?.language ?? language, lastName: relative?.lastName }),
    send: (values) => create({ input: { ...inputOf(values), householdId: relative?.household?.id } }),
    onSuccess({ person }) {
      showToast({ title: t('added') });
      if (person) onAdded(person.id);
    },
  });
  const [{ data }] = useDraftDuplicatesQuery({
    variables: { input: inputOf(useSettled(form.values)) },
    pause: !form.isDirty,
  });
  const duplicates = form.isDirty ? (data?.likelyDuplicates ?? []) : [];
  return (
    <FormDialog
      isWide
      title={t('add')}
      form={form}
      submitLabel={duplicates.length > 0 ? t('duplicates.addAnyway') : undefined}
      onClose={onClose}
    >
      <PersonFields form={form}>
        <div aria-live="polite" className="empty:absolute">
          {duplicates.length > 0 && (
            <Notice>
              <p className="font-semibold">{t('duplicates.onEntry')}</p>
              {duplicates.map((person) => (
                <p key={person.id}>
                  <PersonLink person={person} />
                  <PersonClues person={person} />
                </p>
              ))}
            </Notice>
          )}
        </div>
      </PersonFields>
    </FormDialog>
  );
}

export function EditPersonDialog({ person, onClose }: { person: ProfileFragment; onClose: () => void }): ReactNode {
  const t = usePeopleTexts();
  return (
    <Editor
      {...{ item: person, onClose }}
      title={t('form.edit', { name: person.name })}
      update={usePersonUpdateMutation()}
      initial={valuesOf(person)}
      toInput={inputOf}
    >
      {(form) => <PersonFields form={form} phoneHint={person.wantsTexts ? t('form.phoneHint') : undefined} />}
    </Editor>
  );
}

export function DeletePersonButton({ person: { id, name } }: { person: ProfileFragment }): ReactNode {
  const t = usePeopleTexts();
  const common = useCommonTexts();
  const act = useAction();
  const navigate = useNavigate();
  const [, remove] = usePersonDeleteMutation();
  return (
    <ConfirmButton
      isSmall
      variant="quiet"
      className="text-danger"
      title={t('delete.title', { name })}
      consequence={t('delete.consequence')}
      confirmLabel={common('delete')}
      onConfirm={async () =>
        (await act(remove({ id }), t('delete.done'))) && navigate('/admin/members', { replace: true })
      }
    >
      {t('delete.button')}
    </ConfirmButton>
  );
}
