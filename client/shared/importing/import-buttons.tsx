import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useAction } from '#shared/api/use-action.ts';
import { Tick } from '#shared/forms/fields.tsx';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { importPath, type ImportRun } from './layout.ts';
import { useImportingTexts } from './texts.ts';

type Answer = Promise<MutationAnswer<MutationData>>;

interface DecisionProps {
  preview: { canStart: boolean; lossCount: number };
  /** How many rows would change something. */
  count: number;
  isBusy: boolean;
  wording: Record<'start' | 'nothingNew' | 'promise', string>;
  listPath: string;
  start: (acceptProblems: boolean) => Answer;
  discard: () => Answer;
}

/** Ends a preview. Rows or values are left out only after a tick that names how many. */
export function ImportDecision({
  preview,
  count,
  isBusy,
  wording,
  listPath,
  start,
  discard,
}: DecisionProps): ReactNode {
  const t = useImportingTexts();
  const act = useAction();
  const navigate = useNavigate();
  const [accepted, setAccepted] = useState(0);
  const { canStart, lossCount } = preview;
  const acceptProblems = accepted === lossCount;
  return (
    <div className="card grid grid-cols-1 gap-3">
      {!canStart && <Notice tone="error">{t('cannotStart')}</Notice>}
      {canStart && count === 0 && <Notice>{wording.nothingNew}</Notice>}
      {canStart && count > 0 && lossCount > 0 && (
        <Tick
          label={t('accept', { count: lossCount })}
          checked={acceptProblems}
          onChange={({ target }) => setAccepted(target.checked ? lossCount : 0)}
        />
      )}
      <div className="flex flex-wrap gap-3">
        {count > 0 && (
          <Button
            variant="primary"
            isBusy={isBusy}
            disabled={!canStart || (lossCount > 0 && !acceptProblems)}
            onClick={() => void act(start(acceptProblems))}
          >
            {wording.start}
          </Button>
        )}
        <Button onClick={() => void act(discard()).then((done) => done && navigate(listPath))}>{t('discard')}</Button>
      </div>
      <p className="text-soft text-sm">{wording.promise}</p>
    </div>
  );
}

interface UndoProps {
  run: ImportRun;
  consequence: string;
  listPath: string;
  undo: (variables: { id: string }) => Answer;
}

export function UndoImportButton({ run: { id, fileName }, consequence, listPath, undo }: UndoProps): ReactNode {
  const t = useImportingTexts();
  const act = useAction();
  const navigate = useNavigate();
  return (
    <ConfirmButton
      isSmall
      title={t('undo.question', { fileName })}
      consequence={consequence}
      confirmLabel={t('undo.confirm')}
      onConfirm={async () => (await act(undo({ id }))) && navigate(importPath(listPath, id))}
    >
      <Undo2 className="size-5" /> {t('undo.button')}
    </ConfirmButton>
  );
}
