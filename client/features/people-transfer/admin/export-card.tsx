import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { usePeopleExportMutation, type PersonStatus, type SpreadsheetFormat } from '#generated/people-transfer.ts';
import { useAction } from '#shared/api/use-action.ts';
import { SelectField } from '#shared/forms/fields.tsx';
import { decodeFile, saveFile } from '#shared/save-file.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { useStatusChoices } from './choices.ts';
import { useTransferTexts } from './texts.ts';

export function ExportCard(): ReactNode {
  const t = useTransferTexts();
  const act = useAction();
  const statuses = useStatusChoices();
  const [, exportPeople] = usePeopleExportMutation();
  const [status, setStatus] = useState<PersonStatus | null>(null);
  const [underWay, setUnderWay] = useState<SpreadsheetFormat>();

  async function download(format: SpreadsheetFormat): Promise<void> {
    setUnderWay(format);
    const payload = await act(exportPeople({ format, status }, { refetch: false }));
    setUnderWay(undefined);
    if (payload?.file) saveFile(decodeFile(payload.file));
  }

  return (
    <Card title={t('export.title')} description={t('export.description')}>
      <SelectField
        name="who"
        label={t('export.who')}
        choices={[{ value: null, label: t('export.everyone') }, ...statuses]}
        value={status}
        onChange={setStatus}
        problems={[]}
      />
      <div className="mt-4 flex flex-wrap gap-3">
        {(['xlsx', 'csv'] as const).map((format) => (
          <Button key={format} isSmall isBusy={underWay === format} onClick={() => void download(format)}>
            <Download className="size-5" /> {t(`export.${format}`)}
          </Button>
        ))}
      </div>
    </Card>
  );
}
