import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { usePeopleExportMutation, type PersonStatus, type SpreadsheetFormat } from '#generated/people-transfer.ts';
import { useAction } from '#shared/api/use-action.ts';
import { SelectField } from '#shared/forms/fields.tsx';
import { ListPicker } from '#shared/lists/list-picker.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { decodeFile, saveAdminFile, saveFile } from '#shared/save-file.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useStatusChoices } from './choices.ts';
import { useTransferTexts } from './texts.ts';

export function ExportCard(): ReactNode {
  const t = useTransferTexts();
  const act = useAction();
  const statuses = useStatusChoices();
  const [, exportPeople] = usePeopleExportMutation();
  const [status, setStatus] = useState<PersonStatus | null>(null);
  const [underWay, setUnderWay] = useState<SpreadsheetFormat | 'photos'>();
  const [listId, setListId] = useState(useListParams().get('list'));

  async function download(format: SpreadsheetFormat): Promise<void> {
    setUnderWay(format);
    const payload = await act(
      exportPeople({ format, status, selection: listId ? { listId } : null }, { refetch: false }),
    );
    setUnderWay(undefined);
    if (payload?.file) saveFile(decodeFile(payload.file));
  }

  async function downloadPhotos(): Promise<void> {
    setUnderWay('photos');
    const query = new URLSearchParams({ ...(listId && { listId }), ...(status && { status }) });
    const isSaved = await saveAdminFile(`/people-photos.zip?${query}`, t('export.photosFile'));
    setUnderWay(undefined);
    if (!isSaved) showToast({ title: t('export.noPhotos'), tone: 'destructive' });
  }

  return (
    <Card id="export" title={t('export.title')} description={t('export.description')}>
      <div className="grid grid-cols-1 gap-4">
        <ListPicker name="listId" label={t('export.who')} value={listId} onChange={setListId} problems={[]} />
        <SelectField
          name="status"
          label={t('field.status')}
          choices={[{ value: null, label: t('export.anyStatus') }, ...statuses]}
          value={status}
          onChange={setStatus}
          problems={[]}
        />
      </div>
      <div className="mt-4 flex flex-wrap gap-3">
        {(['xlsx', 'csv'] as const).map((format) => (
          <Button key={format} isSmall isBusy={underWay === format} onClick={() => void download(format)}>
            <Download className="size-5" /> {t(`export.${format}`)}
          </Button>
        ))}
        <Button isSmall isBusy={underWay === 'photos'} onClick={() => void downloadPhotos()}>
          <Download className="size-5" /> {t('export.photos')}
        </Button>
      </div>
    </Card>
  );
}
