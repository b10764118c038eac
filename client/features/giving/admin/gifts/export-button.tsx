import type { ReactNode } from 'react';
import { useGiftsExportMutation, type GiftFilterInput } from '#generated/ledger-gifts.ts';
import { useAction } from '#shared/api/use-action.ts';
import { DownloadButton } from '../download-button.tsx';
import { useGivingTexts } from '../texts.ts';

export function ExportButton({ filter }: { filter: GiftFilterInput }): ReactNode {
  const t = useGivingTexts();
  const act = useAction();
  const [, exportGifts] = useGiftsExportMutation();
  return <DownloadButton label={t('ledger.export')} prepare={() => act(exportGifts({ filter }, { refetch: false }))} />;
}
