import type { ReactNode } from 'react';
import { useGroupHistoryShareMutation, type DeskEntryFragment } from '../../../generated/group-desk.ts';
import { useAction } from '../../../shared/api/use-action.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { useLeadingTexts } from './texts.ts';

export function ShareHistory({ entry: { id, name } }: { entry: DeskEntryFragment }): ReactNode {
  const t = useLeadingTexts();
  const act = useAction();
  const [, share] = useGroupHistoryShareMutation();
  return (
    <div className="mt-1 mb-2">
      <p className="text-soft mb-2 text-sm">{t('roster.missesHistory')}</p>
      <Button isSmall onClick={() => void act(share({ id }), t('roster.historyShared', { name }))}>
        {t('roster.shareHistory', { name })}
      </Button>
    </div>
  );
}
