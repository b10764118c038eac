import { Mail, Smartphone } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useChurch } from '#shared/church/church.tsx';
import { CodeForm } from '#shared/credentials/code-form.tsx';
import { rememberRequest, type CodeRequest } from '#shared/credentials/pending-sign-in.ts';
import { useSignIn } from '#shared/credentials/use-sign-in.tsx';
import { useHistoryState } from '#shared/routing/use-history-state.ts';
import { LanguageChoices } from '#shared/session/language-toggle.tsx';
import { useSession } from '#shared/session/session.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { useAuthTexts } from '../texts.ts';
import type { Channel } from './address-field.tsx';
import { CodeRequestForm } from './code-request-form.tsx';
import { GuestButton } from './guest-button.tsx';

function Choices({ onChannel, onGuest }: { onChannel: (channel: Channel) => void; onGuest: () => void }): ReactNode {
  const t = useAuthTexts();
  return (
    <div className="grid gap-4">
      <p>{t('firstVisit.description')}</p>
      <LanguageChoices />
      <div className="bg-sand rounded-2xl p-4">
        <h3 className="text-xl">{t('firstVisit.member')}</h3>
        <p className="text-soft mt-1 text-base">{t('firstVisit.memberDetail')}</p>
        <div className="mt-3 flex flex-wrap gap-2">
          <Button isSmall className="flex-auto" onClick={() => onChannel('email')}>
            <Mail className="size-5" /> {t('firstVisit.email')}
          </Button>
          <Button isSmall className="flex-auto" onClick={() => onChannel('phone')}>
            <Smartphone className="size-5" /> {t('firstVisit.phone')}
          </Button>
        </div>
      </div>
      <GuestButton isPrimary onDone={onGuest} />
      <p className="text-soft -mt-2 text-center text-base">{t('firstVisit.guestDetail')}</p>
    </div>
  );
}

export function FirstVisitDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useAuthTexts();
  const { name } = useChurch();
  const { pathname } = useLocation();
  const { status } = useSession();
  const [channel, setChannel] = useState<Channel>();
  const [request, setRequest] = useHistoryState<CodeRequest>('firstVisitRequest');
  const { finish, lastStep } = useSignIn(onClose, () => setRequest(undefined));

  // The emailed link may have been opened in another tab.
  const leave = useEffectEvent(onClose);
  const isAlreadyIn = status === 'member' && !lastStep;
  useEffect(() => {
    if (isAlreadyIn) leave();
  }, [isAlreadyIn]);

  function awaitCode(sent: CodeRequest): void {
    rememberRequest(sent.requestId, pathname);
    setRequest(sent);
  }

  function step(): ReactNode {
    if (request) return <CodeForm request={request} onSignedIn={finish} onBack={() => setRequest(undefined)} />;
    if (!channel) return <Choices onChannel={setChannel} onGuest={onClose} />;
    return <CodeRequestForm channel={channel} isAddressFirst onSent={awaitCode} onBack={() => setChannel(undefined)} />;
  }

  return (
    <Dialog title={t('dialogTitle', { church: name })} onClose={onClose}>
      {lastStep ?? step()}
    </Dialog>
  );
}
