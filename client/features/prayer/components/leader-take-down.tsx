import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useGroupPrayerTakeDownMutation, usePrayerGroupsQuery } from '#generated/prayer-writing.ts';
import { useAction } from '#shared/api/use-action.ts';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { usePrayerTexts } from '../texts.ts';

export function LeaderTakeDown({ id, groupId }: { id: string; groupId: string }): ReactNode {
  const t = usePrayerTexts();
  const act = useAction();
  const navigate = useNavigate();
  const [{ data }] = usePrayerGroupsQuery();
  const [, takeDown] = useGroupPrayerTakeDownMutation();
  if (data?.viewer.groups.find((group) => group.id === groupId)?.ownTie !== 'leader') return null;
  async function confirm(): Promise<void> {
    if (await act(takeDown({ id }), t('takeDown.done'))) await navigate(`/community/groups/${groupId}`);
  }
  return (
    <ConfirmButton
      isSmall
      variant="quiet"
      className="justify-self-start"
      title={t('takeDown.title')}
      consequence={t('takeDown.consequence')}
      confirmLabel={t('takeDown.action')}
      onConfirm={confirm}
    >
      {t('takeDown.action')}
    </ConfirmButton>
  );
}
