import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useLedgerGiftQuery, type GiftDetailsFragment } from '#generated/ledger-gifts.ts';
import { FactList } from '#shared/admin/fact-list.tsx';
import { useFormat } from '#shared/format.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useGivingTexts } from '../texts.ts';
import { AttachDialog, MoveDialog, ReinstateDialog, ReverseDialog } from './correction-dialogs.tsx';
import { GiftAmount, Giver } from './gift-parts.tsx';
import { fundsOf, totalOf, withAmounts } from './gift-words.ts';

const DIALOGS = {
  attach: AttachDialog,
  reattach: AttachDialog,
  move: MoveDialog,
  reinstate: ReinstateDialog,
  reverse: ReverseDialog,
};
type Correction = keyof typeof DIALOGS;

function correctionsFor({ donor, source, cents, lines, openingLines, corrections }: GiftDetailsFragment): Correction[] {
  const stands = lines.length > 0;
  const isUndone = !stands && corrections.at(-1)?.cause === 'importUndone';
  const allowed: Record<Correction, boolean> = {
    attach: !donor && !isUndone,
    reattach: Boolean(donor),
    move: stands,
    reinstate: source !== 'online' && !isUndone && (!stands || cents < totalOf(openingLines)),
    reverse: source !== 'online' && stands,
  };
  return (Object.keys(allowed) as Correction[]).filter((name) => allowed[name]);
}

function History({ corrections, openingLines }: GiftDetailsFragment): ReactNode {
  const t = useGivingTexts();
  const format = useFormat();
  return (
    <ol aria-label={t('gift.history')} className="border-line grid gap-3 border-l-2 pl-4 leading-snug">
      <li>
        <strong>{t('gift.recorded')}</strong> · {withAmounts(openingLines)}
      </li>
      {corrections.map(({ id, cause, lines, reason, authorName, createdAt }) => (
        <li key={id}>
          <strong>{t(`cause.${cause}`)}</strong>
          {lines.length > 0 && ` · ${withAmounts(lines)}`}
          <span className="block">{reason}</span>
          <span className="text-soft block text-sm">
            {[format.instant(createdAt), authorName].filter(Boolean).join(' · ')}
          </span>
        </li>
      ))}
    </ol>
  );
}

function Details({ gift }: { gift: GiftDetailsFragment }): ReactNode {
  const t = useGivingTexts();
  const format = useFormat();
  const [open, setOpen] = useState<Correction>();
  const Correct = open && DIALOGS[open];
  const source = t(`source.${gift.source}`);
  return (
    <div className="grid grid-cols-1 gap-5">
      <p className="font-display text-3xl">
        <GiftAmount gift={gift} />
      </p>
      <FactList
        facts={[
          [t('donor.label'), <Giver key="giver" gift={gift} />],
          [t('gift.givenAs'), [gift.donor && gift.guestName, gift.guestEmail].filter(Boolean).join(' · ')],
          [t('field.date'), format.day(gift.givenOn)],
          [t('field.depositDate'), gift.depositedOn && format.day(gift.depositedOn)],
          [t('field.fund'), fundsOf(gift.lines)],
          [t('field.method'), t(`method.${gift.method}`)],
          [t(gift.method === 'check' ? 'entry.checkNumber' : 'entry.reference'), gift.reference],
          [
            t('gift.source'),
            gift.batchId ? (
              <Link key="batch" className="link tap -my-2" to={`/admin/giving/batches/${gift.batchId}`}>
                {source}
              </Link>
            ) : (
              source
            ),
          ],
          [t('field.note'), gift.note],
        ]}
      />
      {gift.corrections.length > 0 && <History {...gift} />}
      <div className="flex flex-wrap gap-2">
        {correctionsFor(gift).map((name) => (
          <Button key={name} isSmall className={name === 'reverse' ? 'text-danger' : ''} onClick={() => setOpen(name)}>
            {t(`correct.${name}`)}
          </Button>
        ))}
        {gift.source === 'online' && gift.cents > 0 && (
          <ButtonLink
            isSmall
            to={`/admin/giving/online?search=${encodeURIComponent(gift.guestEmail ?? gift.donor?.name ?? '')}`}
          >
            {t('gift.refundOnline')}
          </ButtonLink>
        )}
      </div>
      {Correct && <Correct gift={gift} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

export function GiftDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const t = useGivingTexts();
  return (
    <Dialog isWide title={t('gift.title')} onClose={onClose}>
      <Loaded query={useLedgerGiftQuery({ variables: { id } })}>
        {({ gift }) => (gift ? <Details gift={gift} /> : <p>{t('gift.gone')}</p>)}
      </Loaded>
    </Dialog>
  );
}
