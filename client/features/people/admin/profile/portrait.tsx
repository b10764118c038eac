import { Building2, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePersonPhotoSetMutation } from '#generated/people-changes.ts';
import type { ProfileFragment } from '#generated/person-profile.ts';
import { UploadStatus } from '#shared/admin/upload-status.tsx';
import { PICTURE_MEGABYTES, useUpload } from '#shared/admin/use-upload.ts';
import { useAction } from '#shared/api/use-action.ts';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { FileButton, PICTURE_TYPES } from '#shared/ui/file-button.tsx';
import { Picture } from '#shared/ui/picture.tsx';
import { usePeopleTexts } from '../texts.ts';

const FRAME = 'arch aspect-4/5 w-[128px]';

export function Portrait({ person: { id, name, photo, isOrganization } }: { person: ProfileFragment }): ReactNode {
  const t = usePeopleTexts();
  const act = useAction();
  const upload = useUpload();
  const [, setPhoto] = usePersonPhotoSetMutation();
  const Icon = isOrganization ? Building2 : UserRound;
  function choose([chosen]: File[]): void {
    if (chosen) void upload.start(({ file }, context) => setPhoto({ id, file }, context), chosen, PICTURE_MEGABYTES);
  }
  return (
    <div className="grid max-w-48 content-start justify-items-center gap-2">
      {photo ? (
        <Picture image={photo} alt={t('photo.of', { name })} sizes="256px" className={`${FRAME} object-cover`} />
      ) : (
        <span className={`${FRAME} bg-sand text-clay grid place-items-center`}>
          <Icon className="size-12" strokeWidth={1.25} />
        </span>
      )}
      <FileButton isSmall accept={PICTURE_TYPES} onFiles={choose}>
        {t(photo ? 'photo.change' : 'photo.add')}
      </FileButton>
      {photo && (
        <ConfirmButton
          isSmall
          variant="quiet"
          title={t('photo.removeTitle', { name })}
          consequence={t('photo.removeConsequence')}
          confirmLabel={t('photo.remove')}
          onConfirm={() => act(setPhoto({ id, file: null }))}
        >
          {t('photo.remove')}
        </ConfirmButton>
      )}
      <UploadStatus upload={upload} />
    </div>
  );
}
