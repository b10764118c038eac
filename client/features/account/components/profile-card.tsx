import { Camera } from 'lucide-react';
import type { ReactNode } from 'react';
import { useProfilePhotoSetMutation, useProfileUpdateMutation, type ProfileQuery } from '#generated/account.ts';
import { useAction } from '#shared/api/use-action.ts';
import { SelectField, TextField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { UnsavedWarning } from '#shared/forms/unsaved-warning.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { LANGUAGE_CHOICES } from '#shared/i18n/language.ts';
import { Avatar } from '#shared/session/avatar.tsx';
import { useChooseLanguage } from '#shared/session/language-toggle.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { FileButton, PICTURE_TYPES } from '#shared/ui/file-button.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useAccountTexts } from '../texts.ts';

export interface ProfileProps {
  profile: ProfileQuery['viewer'];
}

function ProfilePhoto({ profile }: ProfileProps): ReactNode {
  const t = useAccountTexts();
  const act = useAction();
  const [{ fetching }, setPhoto] = useProfilePhotoSetMutation();
  return (
    <div className="mb-6 flex flex-wrap items-center gap-3">
      <Avatar person={profile} size={80} />
      <FileButton isSmall accept={PICTURE_TYPES} onFiles={([file]) => void act(setPhoto({ file }), t('photo.saved'))}>
        <Camera className="size-5" /> {t(fetching ? 'photo.uploading' : 'photo.choose')}
      </FileButton>
      {profile.photo && (
        <Button isSmall variant="quiet" onClick={() => void act(setPhoto({ file: null }))}>
          {t('photo.remove')}
        </Button>
      )}
    </div>
  );
}

export function ProfileCard({ profile }: ProfileProps): ReactNode {
  const t = useAccountTexts();
  const common = useCommonTexts();
  const chooseLanguage = useChooseLanguage();
  const [, update] = useProfileUpdateMutation();
  const form = useForm({
    initial: {
      fullName: profile.fullName ?? '',
      displayName: profile.displayName ?? '',
      username: profile.username ?? '',
    },
    send: (input) => update({ input }),
    onSuccess({ viewer }, values): void {
      form.reset({ ...values, username: viewer?.username ?? '' });
      showToast({ title: common('saved') });
    },
  });
  return (
    <Card title={t('profile.title')}>
      <ProfilePhoto profile={profile} />
      <Form form={form}>
        <TextField
          {...form.field('fullName')}
          label={common('fullName')}
          hint={t('profile.fullNameHint')}
          autoComplete="name"
        />
        <TextField
          {...form.field('displayName')}
          label={t('profile.displayName')}
          hint={t('profile.displayNameHint')}
          isOptional
        />
        <TextField
          {...form.field('username')}
          label={t('profile.username')}
          hint={t('profile.nameHint')}
          isOptional
          autoCapitalize="none"
        />
        <SubmitButton form={form} className="sm:justify-self-start">
          {common('save')}
        </SubmitButton>
      </Form>
      {form.isDirty && <UnsavedWarning />}
      <div className="border-line mt-6 border-t pt-5">
        <SelectField
          name="language"
          problems={[]}
          value={profile.language}
          onChange={chooseLanguage}
          choices={LANGUAGE_CHOICES}
          label={common('language')}
          hint={t('profile.languageHint')}
        />
      </div>
    </Card>
  );
}
