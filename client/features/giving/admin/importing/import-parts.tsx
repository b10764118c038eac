import type { ReactNode } from 'react';
import {
  useGiftImportUndoMutation,
  type GiftCountsFragment,
  type GiftImportRunFragment,
} from '#generated/gift-imports.ts';
import { formatCount, formatDollars } from '#shared/format.ts';
import { UndoImportButton } from '#shared/importing/import-buttons.tsx';
import { Figures } from '../figures.tsx';
import { useGivingTexts } from '../texts.ts';

export const IMPORT_PATH = '/admin/giving/import';

export function ImportFigures({ counts }: { counts: GiftCountsFragment }): ReactNode {
  const t = useGivingTexts();
  const shown = (['added', 'refunds', 'newDonors', 'unchanged', 'leftOut'] as const).filter(
    (name) => name === 'added' || counts[name] > 0,
  );
  return (
    <Figures
      figures={[
        [t('total'), formatDollars(counts.cents)],
        ...shown.map((name): [string, string] => [t(`import.tally.${name}`), formatCount(counts[name])]),
      ]}
    />
  );
}

export function UndoButton({ run }: { run: GiftImportRunFragment }): ReactNode {
  const t = useGivingTexts();
  const [, undo] = useGiftImportUndoMutation();
  const { status, counts } = run;
  if (status !== 'done' || !counts || counts.added + counts.refunds === 0) return null;
  return (
    <UndoImportButton
      {...{ run, undo }}
      listPath={IMPORT_PATH}
      consequence={t('import.undoHint', { amount: formatDollars(counts.cents) })}
    />
  );
}
