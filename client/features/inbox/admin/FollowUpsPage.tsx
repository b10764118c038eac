import { ListOrdered, PhoneIncoming } from 'lucide-react';
import type { ReactNode } from 'react';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { InboxList } from './inbox-list.tsx';
import { useInboxTexts } from './texts.ts';

export default function FollowUpsPage(): ReactNode {
  const t = useInboxTexts();
  const actions = (
    <>
      <ForChanges>
        <ButtonLink isSmall to="/admin/follow-ups/prayer">
          <PhoneIncoming className="size-4.5" /> {t('phonedPrayer')}
        </ButtonLink>
      </ForChanges>
      <ButtonLink isSmall to="/admin/follow-ups/steps">
        <ListOrdered className="size-4.5" /> {t('steps.title')}
      </ButtonLink>
    </>
  );
  return <InboxList inbox="followUps" actions={actions} />;
}
