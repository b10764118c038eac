import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { GiftRowFragment } from '#generated/ledger-gifts.ts';
import { formatDollars } from '#shared/format.ts';
import { Badge } from '#shared/ui/notice.tsx';
import { donorPath } from '../donors/donor-choice.ts';
import { Dollars } from '../figures.tsx';
import { useGivingTexts } from '../texts.ts';
import { totalOf } from './gift-words.ts';

export function Giver({ gift: { donor, guestName, guestEmail } }: { gift: GiftRowFragment }): ReactNode {
  const t = useGivingTexts();
  if (donor) {
    return (
      <Link className="tap -my-2 hover:underline" to={donorPath(donor)}>
        {donor.name}
      </Link>
    );
  }
  if (!guestName && !guestEmail) return <span className="text-soft">{t('donor.nobody')}</span>;
  return (
    <>
      {guestName ?? guestEmail} <Badge>{t('gift.guest')}</Badge>
    </>
  );
}

/** The gift's current amount, with the original if it was corrected. */
export function GiftAmount({ gift }: { gift: GiftRowFragment }): ReactNode {
  const t = useGivingTexts();
  const first = totalOf(gift.openingLines);
  const isInKind = gift.method === 'inKind';
  const was = <s className="text-soft mr-2 tabular-nums">{isInKind ? gift.description : formatDollars(first)}</s>;
  if (gift.lines.length === 0) {
    return (
      <>
        {was}
        <Badge tone="error">{t('gift.reversed')}</Badge>
      </>
    );
  }
  if (isInKind) return gift.description;
  return (
    <>
      {first !== gift.cents && was}
      <Dollars cents={gift.cents} className="font-semibold" />
    </>
  );
}
