import { lazy, type ReactNode } from 'react';
import { GroupView } from '#features/groups/pages/group-view.tsx';

const GroupSections = lazy(() => import('./group-sections.tsx'));

export default function GroupPage(): ReactNode {
  return <GroupView sections={(groupId) => <GroupSections groupId={groupId} />} />;
}
