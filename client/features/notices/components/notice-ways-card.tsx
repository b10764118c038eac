import type { ReactNode } from 'react';
import { useNoticeWaysQuery, useNoticeWaysUpdateMutation, type NoticeWaysQuery } from '#generated/notices.ts';
import { useChurch } from '#shared/church/church.tsx';
import { formatPhone } from '#shared/format.ts';
import { SavingTick } from '#shared/forms/saving-tick.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useNoticeTexts } from '../texts.ts';

function Ways({ email, phone, noticeWays }: NoticeWaysQuery['viewer']): ReactNode {
  const t = useNoticeTexts();
  const { name: church } = useChurch();
  const [, update] = useNoticeWaysUpdateMutation();
  return (
    <>
      <div className="divide-line divide-y">
        {noticeWays.map(({ topic, byEmail, byText }) => (
          <div
            key={topic}
            role="group"
            aria-label={t(`topic.${topic}`)}
            className="flex flex-wrap items-center gap-x-6 py-1.5"
          >
            <p className="min-w-0 flex-[1_1_10rem] py-1 leading-snug font-semibold">{t(`topic.${topic}`)}</p>
            <div className="flex flex-wrap gap-x-6">
              <SavingTick
                label={t('byEmail')}
                isOn={byEmail}
                disabled={!email}
                save={(isOn) => update({ input: { topic, byEmail: isOn } })}
              />
              <SavingTick
                label={t('byText')}
                isOn={byText}
                disabled={!phone}
                save={(isOn) => update({ input: { topic, byText: isOn } })}
              />
            </div>
          </div>
        ))}
      </div>
      <p className="text-soft mt-3 text-sm">
        {phone ? t('textTerms', { church, phone: formatPhone(phone) }) : t('noPhone')}
      </p>
    </>
  );
}

export function NoticeWaysCard(): ReactNode {
  const t = useNoticeTexts();
  return (
    <Card id="notices" title={t('waysTitle')} description={t('waysDescription')}>
      <Loaded query={useNoticeWaysQuery()}>{({ viewer }) => <Ways {...viewer} />}</Loaded>
    </Card>
  );
}
