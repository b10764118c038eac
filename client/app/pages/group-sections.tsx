import type { ReactNode } from 'react';
import { GroupDiscussion } from '#features/discussions/components/group-discussion.tsx';
import { GroupPrayers } from '#features/prayer/components/group-prayers.tsx';

/** What other features add to a group's page. Only those who are in the group load it. */
export default function GroupSections({ groupId }: { groupId: string }): ReactNode {
  return (
    <div className="bg-sand">
      <div className="shell ledger py-4">
        <GroupDiscussion groupId={groupId} />
        <GroupPrayers groupId={groupId} />
      </div>
    </div>
  );
}
