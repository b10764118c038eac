import { Check, HandHeart, MessageCircleHeart, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { usePrayerPrayMutation, type PrayerDetailFragment, type PrayerWriterFragment } from '#generated/prayer.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useFormat } from '#shared/format.ts';
import { Avatar } from '#shared/session/avatar.tsx';
import { MemberName } from '#shared/session/member-name.tsx';
import { useSession } from '#shared/session/session.tsx';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { usePrayerTexts } from '../texts.ts';
import { PrayerMarks } from './prayer-marks.tsx';
import { PrayerWords } from './prayer-words.tsx';

export function Byline({
  writer,
  otherwise,
  day,
}: {
  writer: PrayerWriterFragment | null;
  otherwise: string;
  day: string;
}): ReactNode {
  const format = useFormat();
  return (
    <p className="flex items-center gap-3 text-base leading-tight">
      {writer ? (
        <Avatar person={writer} size={40} />
      ) : (
        <span className="bg-sand text-muted grid size-10 flex-none place-items-center rounded-full">
          <UserRound className="size-5" />
        </span>
      )}
      <span>
        <span className="block font-semibold">{writer ? <MemberName {...writer} /> : otherwise}</span>
        <span className="text-soft text-sm">{format.day(day)}</span>
      </span>
    </p>
  );
}

function PrayedButton({ id, hasPrayed }: PrayerDetailFragment): ReactNode {
  const t = usePrayerTexts();
  const act = useAction();
  const { pathname, search } = useLocation();
  const [{ fetching }, pray] = usePrayerPrayMutation();
  const label = (
    <>
      {hasPrayed ? <Check className="size-5" /> : <HandHeart className="size-5" />} {t('iPrayed')}
    </>
  );
  if (useSession().status !== 'member') {
    return (
      <ButtonLink isSmall to={`/auth?next=${encodeURIComponent(pathname + search)}`}>
        {label}
      </ButtonLink>
    );
  }
  return (
    <Button
      isSmall
      aria-pressed={hasPrayed}
      className="aria-pressed:bg-sage aria-pressed:border-sage aria-pressed:text-white"
      onClick={() => hasPrayed || fetching || void act(pray({ id }))}
    >
      {label}
    </Button>
  );
}

interface Props {
  prayer: PrayerDetailFragment;
  /** On its own page, where what follows it is shown in full. */
  isAlone?: boolean;
}

export function PrayerCard({ prayer, isAlone }: Props): ReactNode {
  const t = usePrayerTexts();
  const { id, author, askedOn, entries, prayedCount, isShown, isMine } = prayer;
  const latestUpdate = entries.findLast(({ kind }) => kind === 'update');
  const responses = entries.filter(({ kind }) => kind !== 'update').length;
  return (
    <article data-nosnippet className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <Byline writer={author} otherwise={t(isMine ? 'youAnonymous' : 'anonymous')} day={askedOn} />
        <PrayerMarks prayer={prayer} />
      </div>
      <PrayerWords {...prayer} />
      {latestUpdate && !isAlone && (
        <p className="border-sage measure border-l-2 pl-4 whitespace-pre-wrap">
          <span className="text-sage block text-sm font-semibold">{t('update')}</span>
          {latestUpdate.body}
        </p>
      )}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1 text-base">
        {isShown && <PrayedButton {...prayer} />}
        <span className="text-soft mr-auto">{prayedCount > 0 && t('prayedCount', { count: prayedCount })}</span>
        {!isAlone && (
          <Link to={`/prayer/${id}`} className="link tap">
            <MessageCircleHeart className="size-5" /> {t(isMine ? 'manage' : 'encourage')}
            {responses > 0 && ` (${responses})`}
          </Link>
        )}
      </div>
    </article>
  );
}
