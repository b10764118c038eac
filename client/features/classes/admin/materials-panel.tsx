import { BookOpen, Paperclip, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useClassFileUploadMutation,
  useClassMaterialCreateMutation,
  useClassMaterialDeleteMutation,
  useClassMaterialUpdateMutation,
  type ClassMaterialInput,
  type EditableMaterialFragment,
  type WholeTermFragment,
} from '#generated/admin-classes.ts';
import { NEW, useInLanguage } from '#shared/admin/editing.ts';
import { Editor, type EditorProps } from '#shared/admin/editor.tsx';
import { FileControls } from '#shared/admin/file-fields.tsx';
import { Table } from '#shared/admin/table.tsx';
import { useLastKnown, useOpenItem } from '#shared/admin/use-open-item.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { Button } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/states.tsx';
import { useClassAdminTexts } from './texts.ts';

const FILE_MEGABYTES = 25;
const FILE_TYPES = '.pdf,.rtf,.doc,.ppt,.xls,.docx,.pptx,.xlsx,.odt,.odp,.ods';

type Attached = { id: string; name: string } | null;

const fileOf = (stored?: Attached): Attached => (stored ? { id: stored.id, name: stored.name } : null);

function MaterialEditor({
  termId,
  item,
  onClose,
}: EditorProps<EditableMaterialFragment> & { termId: string }): ReactNode {
  const t = useClassAdminTexts();
  const [, send] = useClassFileUploadMutation();
  const [state, add] = useClassMaterialCreateMutation();
  return (
    <Editor
      {...{ item, onClose }}
      title={t(item ? 'materials.edit' : 'materials.add')}
      create={[state, ({ input }: { input: ClassMaterialInput }) => add({ termId, input })]}
      update={useClassMaterialUpdateMutation()}
      deletion={{ remove: useClassMaterialDeleteMutation(), consequence: t('materials.deleteConsequence') }}
      initial={{
        title: bothLanguages(item?.title),
        notes: bothLanguages(item?.notes),
        link: item?.link ?? '',
        documentId: fileOf(item?.document),
      }}
      toInput={(values) => ({ ...values, documentId: values.documentId?.id ?? null })}
    >
      {({ field, values }) => (
        <>
          <TranslatedField {...field('title')} label={t('materials.name')} />
          <TranslatedField {...field('notes')} isLong label={t('materials.notes')} />
          {values.documentId && <strong className="-mb-2">{values.documentId.name}</strong>}
          <FileControls
            {...{ ...field('documentId'), send, accept: FILE_TYPES, megabytes: FILE_MEGABYTES, icon: Paperclip }}
            fileOf={({ document }) => fileOf(document)}
            chooseLabel={t('materials.attach')}
            removeLabel={t('materials.detach')}
            hint={t('materials.fileHint', { megabytes: FILE_MEGABYTES })}
          />
          <TextField {...field('link')} isOptional type="url" label={t('materials.link')} />
        </>
      )}
    </Editor>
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
        <MaterialEditor key={openId} termId={termId} item={material} onClose={() => open(null)} />
      )}
    </div>
  );
}
