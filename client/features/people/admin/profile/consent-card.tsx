import { use, useState, type ReactNode } from 'react';
import { usePersonConsentSetMutation } from '#generated/people-changes.ts';
import type { ProfileFragment } from '#generated/person-profile.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatPhone, useFormat } from '#shared/format.ts';
import { Tick } from '#shared/forms/fields.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmDialog } from '#shared/ui/confirm.tsx';
import { ReadOnly } from '#shared/ui/read-only.ts';
import { usePeopleTexts } from '../texts.ts';

export function ConsentCard({ person }: { person: ProfileFragment }): ReactNode {
  const t = usePeopleTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const act = useAction();
  const [, setConsent] = usePersonConsentSetMutation();
  const [isWithdrawing, setWithdrawing] = useState(false);
  const save = (channel: 'email' | 'text', isGranted: boolean): Promise<unknown> =>
    act(setConsent({ id: person.id, channel, isGranted }), common('saved'));
  const isReadOnly = use(ReadOnly);
  const channels = [
    { channel: 'email', isGranted: person.wantsEmail, lack: !person.email && 'email' },
    {
      channel: 'text',
      isGranted: person.wantsTexts,
      lack: person.phone ? person.phoneKind === 'home' && 'mobile' : 'text',
    },
  ] as const;
  return (
    <Card
      title={t('consent.title')}
      description={
        person.status === 'deceased' ? t('deceasedNotice') : isReadOnly ? undefined : t('consent.description')
      }
    >
      <div className="-mt-2">
        {channels.map(({ channel, isGranted, lack }) => (
          <Tick
            key={channel}
            label={t(`consent.${channel}`)}
            hint={lack ? t(`consent.missing.${lack}`) : undefined}
            checked={isGranted}
            disabled={isReadOnly || (channel === 'text' && lack !== false && !isGranted)}
            onChange={() => (channel === 'text' && isGranted ? setWithdrawing(true) : void save(channel, !isGranted))}
          />
        ))}
      </div>
      {isWithdrawing && (
        <ConfirmDialog
          isCancellation
          title={t('consent.withdrawTitle')}
          consequence={t('consent.withdrawConsequence', { phone: formatPhone(person.phone ?? '') })}
          confirmLabel={t('consent.withdraw')}
          onConfirm={() => save('text', false).then(() => setWithdrawing(false))}
          onClose={() => setWithdrawing(false)}
        />
      )}
      {person.consents.length > 0 && (
        <details>
          <summary className="link cursor-pointer py-2.5">{t('consent.history')}</summary>
          <ul className="grid grid-cols-1 gap-3">
            {person.consents.map(({ id, createdAt, channel, address, isGranted, source, note, givenOn }) => (
              <li key={id}>
                {t(`consent.${channel}`)}: <strong>{t(isGranted ? 'consent.yes' : 'consent.no')}</strong>
                <span className="text-soft block text-sm">
                  {[
                    t(`consent.source.${source}`),
                    note,
                    formatPhone(address ?? ''),
                    givenOn ? format.day(givenOn) : format.instant(createdAt),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </li>
            ))}
          </ul>
        </details>
      )}
    </Card>
  );
}
