import { Plus, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAdminLeadersQuery, useLeaderMoveMutation, type EditableLeaderFragment } from '#generated/admin-leaders.ts';
import { NEW, useInLanguage } from '#shared/admin/editing.ts';
import { OrderedList } from '#shared/admin/ordered-list.tsx';
import { useLastKnown, useOpenItem } from '#shared/admin/use-open-item.ts';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { Button, type Look } from '#shared/ui/button.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { LeaderDialog, Portrait } from './leader-dialog.tsx';
import { useContentAdminTexts } from './texts.ts';

export function AddLeaderButton(look: Look): ReactNode {
  const [, open] = useOpenItem();
  return (
    <Button {...look} onClick={() => open(NEW)}>
      <Plus className="size-5" /> {useContentAdminTexts()('leaders.add')}
    </Button>
  );
}

function LeaderList({ leaders }: { leaders: EditableLeaderFragment[] }): ReactNode {
  const t = useContentAdminTexts();
  const inLanguage = useInLanguage();
  const [openId, open] = useOpenItem();
  const [, move] = useLeaderMoveMutation();
  const leader = useLastKnown(
    openId,
    leaders.find(({ id }) => id === openId),
  );
  const items = leaders.map((each) => ({
    id: each.id,
    name: each.name ?? inLanguage(each.title),
    detail: each.name ? inLanguage(each.title) : t('leaders.unnamed'),
    picture: <Portrait image={each.portrait} className="w-[56px]" />,
    badges: <PublishingBadges item={each} />,
  }));
  return (
    <>
      {items.length > 0 ? (
        <OrderedList items={items} onEdit={open} move={move} />
      ) : (
        <EmptyState icon={UsersRound} title={t('leaders.none')} description={t('leaders.noneHint')} />
      )}
      {(leader || openId === NEW) && <LeaderDialog key={openId} leader={leader} onClose={() => open(null)} />}
    </>
  );
}

export function Leaders(): ReactNode {
  return <Loaded query={useAdminLeadersQuery()}>{({ adminLeaders }) => <LeaderList leaders={adminLeaders} />}</Loaded>;
}
