import { Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGiftOutcomeQuery } from '#generated/own-giving.ts';
import { useWatchPayment } from '#shared/checkout/checkout.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { LinkPage } from '../own/link-page.tsx';
import { GiftOutcome } from '../own/outcome.tsx';
import { useOwnGivingTexts } from '../own/texts.ts';

function Unknown(): ReactNode {
  const t = useOwnGivingTexts();
  return (
    <EmptyState icon={Unlink} title={t('thanks.unknown')} description={t('thanks.unknownHint')}>
      <ButtonLink to="/give">{t('thanks.back')}</ButtonLink>
    </EmptyState>
  );
}

function Watched({ token }: { token: string }): ReactNode {
  const query = useGiftOutcomeQuery({ variables: { token }, requestPolicy: 'network-only' });
  useWatchPayment(query[0].data?.giftOutcome?.status, query[1]);
  return (
    <Loaded query={query}>{({ giftOutcome }) => (giftOutcome ? <GiftOutcome {...giftOutcome} /> : <Unknown />)}</Loaded>
  );
}

export default function GiftThanksPage(): ReactNode {
  const t = useOwnGivingTexts();
  return (
    <LinkPage title={t('thanks.title')} description={t('thanks.description')}>
      {(token) => (token ? <Watched token={token} /> : <Unknown />)}
    </LinkPage>
  );
}
