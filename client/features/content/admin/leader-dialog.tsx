import { ImageUp, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useLeaderCreateMutation,
  useLeaderDeleteMutation,
  useLeaderUpdateMutation,
  type EditableLeaderFragment,
} from '#generated/admin-leaders.ts';
import { useImageUploadMutation } from '#generated/content-uploads.ts';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { uploaded, useInLanguage, useSavedThen, waitingFor, type Uploaded } from '#shared/admin/editing.ts';
import { UploadStatus } from '#shared/admin/upload-status.tsx';
import { PICTURE_MEGABYTES, useUpload, type Upload } from '#shared/admin/use-upload.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useChurch } from '#shared/church/church.tsx';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { PublishingField, publishingOf } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm, type Bound } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { FileButton, PICTURE_TYPES } from '#shared/ui/file-button.tsx';
import { useContentAdminTexts } from './texts.ts';

export function Portrait({
  image,
  className,
}: {
  image: { url: string; srcSet?: string } | null;
  className: string;
}): ReactNode {
  const shape = `arch aspect-4/5 flex-none rounded-b-lg ${className}`;
  if (image)
    return <img src={image.url} srcSet={image.srcSet} sizes="96px" alt="" className={`${shape} object-cover`} />;
  return (
    <span className={`${shape} bg-sand text-clay grid place-items-center`}>
      <UserRound />
    </span>
  );
}

function PortraitField({ value, onChange, problems, upload }: Bound<Uploaded | null> & { upload: Upload }): ReactNode {
  const t = useContentAdminTexts();
  const [, send] = useImageUploadMutation();
  async function choose([file]: File[]): Promise<void> {
    const answer = file && (await upload.start(send, file, PICTURE_MEGABYTES));
    if (answer) onChange(uploaded(answer.image));
  }
  return (
    <div className="flex flex-wrap items-center gap-4">
      <Portrait image={value} className="w-[96px]" />
      <div className="grid min-w-0 flex-[1_1_9rem] gap-2">
        <div className="flex flex-wrap gap-2">
          <FileButton isSmall accept={PICTURE_TYPES} onFiles={(files) => void choose(files)}>
            <ImageUp className="size-5" /> {t('leaders.choosePortrait')}
          </FileButton>
          {value && (
            <Button isSmall variant="quiet" onClick={() => onChange(null)}>
              {t('leaders.removePortrait')}
            </Button>
          )}
        </div>
        <p className="text-soft text-sm">{t('leaders.portraitHint')}</p>
        <UploadStatus upload={upload} />
        <FieldProblems problems={problems} />
      </div>
    </div>
  );
}

export function LeaderDialog({ leader, onClose }: { leader?: EditableLeaderFragment; onClose: () => void }): ReactNode {
  const t = useContentAdminTexts();
  const { timeZone } = useChurch();
  const inLanguage = useInLanguage();
  const upload = useUpload();
  const [, create] = useLeaderCreateMutation();
  const [, update] = useLeaderUpdateMutation();
  const [, remove] = useLeaderDeleteMutation();
  const form = useForm({
    initial: {
      name: leader?.name ?? '',
      title: bothLanguages(leader?.title),
      biography: bothLanguages(leader?.biography),
      portraitId: uploaded(leader?.portrait),
      publishing: publishingOf(leader, timeZone),
    },
    version: leader?.version,
    send(values, version): Promise<MutationAnswer<MutationData>> {
      const input = { ...values, portraitId: values.portraitId?.id ?? null };
      return leader ? update({ id: leader.id, input, version }) : create({ input });
    },
    onSuccess: useSavedThen(onClose),
  });
  const deleteButton = leader && (
    <DeleteButton
      title={t('deleteNamed', { name: leader.name ?? inLanguage(leader.title) })}
      consequence={t('leaders.deleteConsequence')}
      remove={() => remove({ id: leader.id })}
      onDeleted={onClose}
    />
  );
  return (
    <FormDialog
      isWide
      title={t(leader ? 'leaders.edit' : 'leaders.add')}
      form={waitingFor(upload, form)}
      extraAction={deleteButton}
      onClose={onClose}
    >
      <TextField {...form.field('name')} label={t('leaders.name')} autoComplete="off" />
      <TranslatedField {...form.field('title')} label={t('leaders.role')} />
      <TranslatedField {...form.field('biography')} label={t('leaders.biography')} isLong />
      <PortraitField {...form.field('portraitId')} upload={upload} />
      <PublishingField {...form.field('publishing')} />
    </FormDialog>
  );
}
