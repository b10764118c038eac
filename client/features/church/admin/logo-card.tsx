import { ImageUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChurchLogoRemoveMutation, useChurchLogoUploadMutation } from '#generated/church-settings.ts';
import { UploadStatus } from '#shared/admin/upload-status.tsx';
import { PICTURE_MEGABYTES, useUpload } from '#shared/admin/use-upload.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { FileButton, PICTURE_TYPES } from '#shared/ui/file-button.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useChurchAdminTexts } from './texts.ts';

export function LogoCard({ logo }: { logo: { url: string } | null }): ReactNode {
  const t = useChurchAdminTexts();
  const common = useCommonTexts();
  const act = useAction();
  const upload = useUpload();
  const [, send] = useChurchLogoUploadMutation();
  const [, remove] = useChurchLogoRemoveMutation();
  async function choose([file]: File[]): Promise<void> {
    if (file && (await upload.start(send, file, PICTURE_MEGABYTES))) showToast({ title: common('saved') });
  }
  return (
    <Card title={t('logo.title')} description={t('logo.description')}>
      <div className="flex flex-wrap items-center gap-3">
        <img
          src={logo?.url ?? '/icons/mark.svg'}
          alt={t('logo.current')}
          className="border-line mr-2 size-[80px] rounded-xl border object-contain p-1.5"
        />
        <FileButton isSmall accept={PICTURE_TYPES} onFiles={(files) => void choose(files)}>
          <ImageUp className="size-5" /> {t('logo.choose')}
        </FileButton>
        {logo && (
          <ConfirmButton
            isSmall
            variant="quiet"
            title={t('logo.removeTitle')}
            consequence={t('logo.removeConsequence')}
            confirmLabel={t('logo.remove')}
            onConfirm={() => act(remove({}), common('saved'))}
          >
            {t('logo.remove')}
          </ConfirmButton>
        )}
      </div>
      <UploadStatus upload={upload} />
    </Card>
  );
}
