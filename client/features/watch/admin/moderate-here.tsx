import type { ReactNode } from 'react';
import { Provider } from 'urql';
import type { ChatLineFragment } from '#generated/chat.ts';
import { AdminAccessProvider, useAdminAccess } from '#shared/admin/admin-access.tsx';
import { Decisions } from '#shared/moderation/decisions.tsx';
import { useModerationTexts } from '#shared/moderation/texts.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Skeleton } from '#shared/ui/states.tsx';
import { useChatPolicy } from './use-chat-policy.ts';

interface Props {
  message: ChatLineFragment;
  onClose: () => void;
}

function MessageDecisions({ message: { id, text, authorName }, onClose }: Props): ReactNode {
  const policyFor = useChatPolicy();
  return (
    <>
      <blockquote className="border-clay overflow-hidden border-l-2 pl-4">{text}</blockquote>
      <Decisions
        item={{ state: 'shown', author: { name: authorName }, authorMute: null, reports: [] }}
        policy={policyFor(id)}
        onDone={onClose}
      />
    </>
  );
}

function WithAdminAccess(props: Props): ReactNode {
  const t = useModerationTexts();
  const { stage, client } = useAdminAccess();
  if (stage.name === 'checking') return <Skeleton />;
  if (stage.name === 'signedIn') {
    return (
      <Provider value={client}>
        <MessageDecisions {...props} />
      </Provider>
    );
  }
  return (
    <>
      <p className="mb-4">{t('needsPortal')}</p>
      <ButtonLink variant="primary" to="/admin/chat">
        {t('toPortal')}
      </ButtonLink>
    </>
  );
}

/** Moderation on the public page, with the admin session that the portal would open. */
export default function ModerateHere(props: Props): ReactNode {
  const t = useModerationTexts();
  return (
    <Dialog title={t('from', { name: props.message.authorName })} onClose={props.onClose}>
      <AdminAccessProvider>
        <WithAdminAccess {...props} />
      </AdminAccessProvider>
    </Dialog>
  );
}
