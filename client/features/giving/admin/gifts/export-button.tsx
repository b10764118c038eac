import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useGiftsExportMutation, type GiftFilterInput } from '#generated/ledger-gifts.ts';
import { useAction } from '#shared/api/use-action.ts';
import { saveAdminFile } from '#shared/save-file.ts';
import { Button } from '#shared/ui/button.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useGivingTexts } from '../texts.ts';

export function ExportButton({ filter }: { filter: GiftFilterInput }): ReactNode {
  const t = useGivingTexts();
  const act = useAction();
  const [isBusy, setBusy] = useState(false);
  const [, exportGifts] = useGiftsExportMutation();

  async function download(): Promise<void> {
    setBusy(true);
    const { filePath, fileName } = (await act(exportGifts({ filter }, { refetch: false }))) ?? {};
    if (filePath && fileName && !(await saveAdminFile(filePath, fileName)))
      showToast({ title: t('ledger.exportFailed'), tone: 'destructive' });
    setBusy(false);
  }

  return (
    <Button isBusy={isBusy} onClick={() => void download()}>
      <Download className="size-5" /> {t('ledger.export')}
    </Button>
  );
}
