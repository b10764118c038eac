import type { ReactNode } from 'react';
import { usePeopleImportUndoMutation, type ImportRunFragment } from '#generated/people-transfer.ts';
import { formatCount } from '#shared/format.ts';
import { UndoImportButton } from '#shared/importing/import-buttons.tsx';
import { TRANSFER_PATH } from './choices.ts';
import { useTransferTexts } from './texts.ts';

export function UndoButton({ run }: { run: ImportRunFragment }): ReactNode {
  const t = useTransferTexts();
  const { status, counts } = run;
  const [, undo] = usePeopleImportUndoMutation();
  if (status !== 'done' || !counts || counts.added + counts.updated === 0) return null;
  const consequences = [
    counts.added > 0 && t('undo.removes', { count: counts.added, number: formatCount(counts.added) }),
    counts.updated > 0 && t('undo.restores', { count: counts.updated, number: formatCount(counts.updated) }),
    t('undo.keeps'),
  ];
  return (
    <UndoImportButton
      {...{ run, undo }}
      listPath={TRANSFER_PATH}
      consequence={consequences.filter(Boolean).join(' ')}
    />
  );
}
