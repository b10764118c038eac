import type { ReactNode } from 'react';
import { useGroupHistoryShareMutation, type RosterEntryFragment } from '#generated/group-leader.ts';
import { useAction } from '#shared/api/use-action.ts';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { useLeaderTexts } from './texts.ts';

export function ShareHistory({ entry: { id, name } }: { entry: RosterEntryFragment }): ReactNode {
  const t = useLeaderTexts();
  const act = useAction();
  const [, share] = useGroupHistoryShareMutation();
  return (
    <div className="mt-1 mb-2">
      <p className="text-soft mb-2 text-sm">{t('roster.missesHistory')}</p>
      <ConfirmButton
        isSmall
        title={t('roster.shareTitle', { name })}
        consequence={t('roster.shareConsequence')}
        confirmLabel={t('roster.shareConfirm')}
        onConfirm={() => act(share({ id }), t('roster.historyShared', { name }))}
      >
        {t('roster.shareHistory', { name })}
      </ConfirmButton>
    </div>
  );
}
