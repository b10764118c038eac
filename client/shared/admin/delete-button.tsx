import type { ReactNode } from 'react';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { useAdminTexts } from './texts.ts';

interface Props {
  title: string;
  consequence: string;
  remove: () => Promise<MutationAnswer<MutationData>>;
  onDeleted: () => void;
}

/** For a FormDialog's `extraAction`. */
export function DeleteButton({ remove, onDeleted, ...question }: Props): ReactNode {
  const t = useAdminTexts();
  const common = useCommonTexts();
  const act = useAction();
  return (
    <ConfirmButton
      {...question}
      variant="quiet"
      className="text-danger"
      confirmLabel={common('delete')}
      onConfirm={async () => (await act(remove(), t('deleted'))) && onDeleted()}
    >
      {common('delete')}
    </ConfirmButton>
  );
}
