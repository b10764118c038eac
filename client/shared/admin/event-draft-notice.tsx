import type { ReactNode } from 'react';
import { useEventDraftPublishMutation } from '#generated/event-draft.ts';
import { useAction } from '#shared/api/use-action.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useAdminTexts } from './texts.ts';

/** For the pages that manage a fish fry or a class term, whose event is edited elsewhere. */
export function EventDraftNotice({ eventId }: { eventId: string }): ReactNode {
  const t = useAdminTexts();
  const act = useAction();
  const [{ fetching }, publish] = useEventDraftPublishMutation();
  return (
    <Notice>
      <p>{t('publishing.hidden')}</p>
      <Button
        isSmall
        variant="primary"
        className="mt-2"
        isBusy={fetching}
        onClick={() => void act(publish({ id: eventId }))}
      >
        {t('publishing.choice.published')}
      </Button>
    </Notice>
  );
}
