import { UserRoundPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAdminGroupMemberAddMutation } from '#generated/admin-groups.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { AddDialog } from '#shared/roster/add-dialog.tsx';
import { Button } from '#shared/ui/button.tsx';
import { useGroupAdminTexts } from './texts.ts';

export function AddPerson({ groupId, isFull }: { groupId: string; isFull: boolean }): ReactNode {
  const t = useGroupAdminTexts();
  const [, add] = useAdminGroupMemberAddMutation();
  const [isPicking, setPicking] = useState(false);
  if (!useAdmin().can('admin:people')) return null;
  return (
    <>
      <Button isSmall aria-haspopup="dialog" onClick={() => setPicking(true)}>
        <UserRoundPlus className="size-5" /> {t('addPerson')}
      </Button>
      {isPicking && (
        <AddDialog
          isGroup
          placesLeft={isFull ? 0 : null}
          send={({ personId = '' }) => add({ groupId, personId, joinsWaitlist: isFull })}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
