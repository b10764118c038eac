import type { ReactNode } from 'react';
import { Provider } from 'urql';
import { AdminAccessProvider, useAdminAccess } from '#shared/admin/admin-access.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Skeleton } from '#shared/ui/states.tsx';
import { ModerationChoices, type Moderated } from './moderation-choices.tsx';
import { useLiveAdminTexts } from './texts.ts';

interface Props {
  message: Moderated;
  onClose: () => void;
}

function WithAdminAccess(props: Props): ReactNode {
  const t = useLiveAdminTexts();
  const { stage, client } = useAdminAccess();
  if (stage.name === 'checking') return <Skeleton />;
  if (stage.name === 'admitted') {
    return (
      <Provider value={client}>
        <ModerationChoices {...props} />
      </Provider>
    );
  }
  return (
    <>
      <p className="mb-4">{t('chat.needsPortal')}</p>
      <ButtonLink variant="primary" to="/admin/chat">
        {t('chat.toPortal')}
      </ButtonLink>
    </>
  );
}

/** Moderation on the public page, with the admin session that the portal would open. */
export default function ModerateHere(props: Props): ReactNode {
  const t = useLiveAdminTexts();
  return (
    <Dialog title={t('chat.from', { name: props.message.authorName })} onClose={props.onClose}>
      <AdminAccessProvider>
        <WithAdminAccess {...props} />
      </AdminAccessProvider>
    </Dialog>
  );
}
