import type { ReactNode } from 'react';
import { usePeopleImportsQuery } from '#generated/people-transfer.ts';
import { ImportList } from '#shared/importing/import-list.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { TRANSFER_PATH } from './choices.ts';
import { useTransferTexts } from './texts.ts';
import { UndoButton } from './undo-button.tsx';

export function ImportHistory(): ReactNode {
  const t = useTransferTexts();
  const { after, before } = useListParams().page;
  return (
    <ImportList
      query={usePeopleImportsQuery({ variables: { after, before }, requestPolicy: 'cache-and-network' })}
      connection={({ peopleImports }) => peopleImports}
      listPath={TRANSFER_PATH}
      summary={({ counts, undoCounts }) =>
        undoCounts ? t('history.undoCounts', undoCounts) : counts && t('history.counts', counts)
      }
      undo={(run) => <UndoButton run={run} />}
    />
  );
}
