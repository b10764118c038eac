import type { ReactNode } from 'react';
import {
  useBannerCreateMutation,
  useBannerDeleteMutation,
  useBannerUpdateMutation,
  type EditableBannerFragment,
} from '#generated/admin-banners.ts';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { useSavedThen } from '#shared/admin/editing.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useChurch } from '#shared/church/church.tsx';
import { TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { PublishingField, publishingOf } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useContentAdminTexts } from './texts.ts';

interface Props {
  banner?: EditableBannerFragment;
  today: string;
  onClose: () => void;
}

export function BannerDialog({ banner, today, onClose }: Props): ReactNode {
  const t = useContentAdminTexts();
  const { timeZone } = useChurch();
  const [, create] = useBannerCreateMutation();
  const [, update] = useBannerUpdateMutation();
  const [, remove] = useBannerDeleteMutation();
  const form = useForm({
    initial: {
      message: bothLanguages(banner?.message),
      link: banner?.link ?? '',
      firstDay: banner?.firstDay ?? today,
      lastDay: banner?.lastDay ?? '',
      publishing: publishingOf(banner, timeZone),
    },
    version: banner?.version,
    send: (input, version): Promise<MutationAnswer<MutationData>> =>
      banner ? update({ id: banner.id, input, version }) : create({ input }),
    onSuccess: useSavedThen(onClose),
  });
  const deleteButton = banner && (
    <DeleteButton
      title={t('banners.deleteTitle')}
      consequence={t('banners.deleteConsequence')}
      remove={() => remove({ id: banner.id })}
      onDeleted={onClose}
    />
  );
  return (
    <FormDialog
      isWide
      title={t(banner ? 'banners.edit' : 'banners.add')}
      form={form}
      extraAction={deleteButton}
      onClose={onClose}
    >
      <TranslatedField {...form.field('message')} label={t('banners.message')} isLong />
      <TextField
        {...form.field('link')}
        label={t('banners.link')}
        hint={t('banners.linkHint')}
        isOptional
        inputMode="url"
        autoCapitalize="none"
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...form.field('firstDay')} label={t('banners.firstDay')} type="date" />
        <TextField
          {...form.field('lastDay')}
          label={t('banners.lastDay')}
          hint={t('banners.lastDayHint')}
          type="date"
        />
      </div>
      <PublishingField {...form.field('publishing')} />
    </FormDialog>
  );
}
