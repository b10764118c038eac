import { BookOpen, Paperclip, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useClassFileUploadMutation,
  useClassMaterialCreateMutation,
  useClassMaterialDeleteMutation,
  useClassMaterialUpdateMutation,
  type EditableMaterialFragment,
  type WholeTermFragment,
} from '#generated/admin-classes.ts';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { NEW, useInLanguage, useSavedThen, waitingFor } from '#shared/admin/editing.ts';
import { Table } from '#shared/admin/table.tsx';
import { UploadStatus } from '#shared/admin/upload-status.tsx';
import { useLastKnown, useOpenItem } from '#shared/admin/use-open-item.ts';
import { useUpload } from '#shared/admin/use-upload.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { FileButton } from '#shared/ui/file-button.tsx';
import { EmptyState } from '#shared/ui/states.tsx';
import { useClassAdminTexts } from './texts.ts';

const FILE_MEGABYTES = 25;
const FILE_TYPES = '.pdf,.rtf,.doc,.ppt,.xls,.docx,.pptx,.xlsx,.odt,.odp,.ods';

function MaterialDialog({
  termId,
  material,
  onClose,
}: {
  termId: string;
  material?: EditableMaterialFragment;
  onClose: () => void;
}): ReactNode {
  const t = useClassAdminTexts();
  const upload = useUpload();
  const [, send] = useClassFileUploadMutation();
  const [, add] = useClassMaterialCreateMutation();
  const [, update] = useClassMaterialUpdateMutation();
  const [, remove] = useClassMaterialDeleteMutation();
  const stored = material?.document;
  const form = useForm({
    initial: {
      title: bothLanguages(material?.title),
      notes: bothLanguages(material?.notes),
      link: material?.link ?? '',
      file: stored ? { id: stored.id, name: stored.name } : null,
    },
    version: material?.version,
    send({ file, ...rest }, version) {
      const input = { ...rest, documentId: file?.id ?? null };
      return material ? update({ id: material.id, input, version }) : add({ termId, input });
    },
    onSuccess: useSavedThen(onClose),
  });
  const file = form.field('file');
  async function attach([chosen]: File[]): Promise<void> {
    const document = chosen && (await upload.start(send, chosen, FILE_MEGABYTES))?.document;
    if (document) file.onChange({ id: document.id, name: document.name });
  }
  const deleteButton = material && (
    <DeleteButton
      title={t('materials.deleteTitle')}
      consequence={t('materials.deleteConsequence')}
      remove={() => remove({ id: material.id })}
      onDeleted={onClose}
    />
  );
  return (
    <FormDialog
      isWide
      title={t(material ? 'materials.edit' : 'materials.add')}
      form={waitingFor(upload, form)}
      extraAction={deleteButton}
      onClose={onClose}
    >
      <TranslatedField {...form.field('title')} label={t('materials.name')} />
      <TranslatedField {...form.field('notes')} isLong label={t('materials.notes')} />
      <div>
        <div className="flex flex-wrap items-center gap-3">
          <FileButton isSmall accept={FILE_TYPES} onFiles={(files) => void attach(files)}>
            <Paperclip className="size-5" />
            {t('materials.attach')}
          </FileButton>
          {file.value && (
            <>
              <strong>{file.value.name}</strong>
              <Button isSmall variant="quiet" onClick={() => file.onChange(null)}>
                {t('materials.detach')}
              </Button>
            </>
          )}
        </div>
        <UploadStatus upload={upload} />
        <p className="text-soft mt-1 text-sm">{t('materials.fileHint', { megabytes: FILE_MEGABYTES })}</p>
      </div>
      <TextField {...form.field('link')} isOptional type="url" label={t('materials.link')} />
    </FormDialog>
  );
}

export function MaterialsPanel({ row: { id: termId, materials } }: { row: WholeTermFragment }): ReactNode {
  const t = useClassAdminTexts();
  const inLanguage = useInLanguage();
  const [openId, open] = useOpenItem();
  const material = useLastKnown(
    openId,
    materials.find(({ id }) => id === openId),
  );
  return (
    <div className="grid grid-cols-1 gap-4">
      <Button isSmall className="justify-self-start" onClick={() => open(NEW)}>
        <Plus className="size-5" />
        {t('materials.add')}
      </Button>
      {materials.length === 0 ? (
        <EmptyState icon={BookOpen} title={t('materials.emptyTitle')} description={t('materials.emptyDescription')} />
      ) : (
        <Table
          rows={materials}
          columns={[
            {
              title: t('materials.name'),
              cell: ({ id, title }) => (
                <button type="button" aria-haspopup="dialog" className="link tap text-left" onClick={() => open(id)}>
                  {inLanguage(title)}
                </button>
              ),
            },
            {
              title: t('materials.file'),
              cell: ({ document }) =>
                document ? (
                  <a href={document.url} className="link">
                    {document.name}
                  </a>
                ) : (
                  t('materials.noFile')
                ),
            },
          ]}
        />
      )}
      {(openId === NEW || material) && (
        <MaterialDialog key={openId} termId={termId} material={material} onClose={() => open(null)} />
      )}
    </div>
  );
}
