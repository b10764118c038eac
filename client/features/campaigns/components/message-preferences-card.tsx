import type { ReactNode } from 'react';
import {
  useMessagePreferencesQuery,
  useMessagePreferencesUpdateMutation,
  type MessagePreferencesQuery,
} from '#generated/message-preferences.ts';
import { useChurch } from '#shared/church/church.tsx';
import { formatPhone } from '#shared/format.ts';
import { SavingTick } from '#shared/forms/saving-tick.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { usePreferenceTexts } from '../texts.ts';

type Preferences = NonNullable<MessagePreferencesQuery['viewer']['messagePreferences']>;

function Choices({ email, phone, wantsEmail, wantsTexts, hasTextedStop }: Preferences): ReactNode {
  const t = usePreferenceTexts();
  const church = useChurch();
  const [, update] = useMessagePreferencesUpdateMutation();
  const disclosure = useCommonTexts()('textDisclosure', { church: church.name });
  return (
    <>
      <SavingTick
        save={(isOn) => update({ input: { wantsEmail: isOn } })}
        isOn={wantsEmail}
        disabled={!email}
        label={t('byEmail')}
        hint={email ?? t('noEmail')}
      />
      <SavingTick
        save={(isOn) => update({ input: { wantsTexts: isOn } })}
        isOn={wantsTexts}
        disabled={!phone || hasTextedStop}
        label={t('byText')}
        hint={phone ? `${formatPhone(phone)}. ${disclosure}` : t('noPhone')}
      />
      {hasTextedStop && <Notice className="mt-3">{t('stopped')}</Notice>}
    </>
  );
}

export function MessagePreferencesCard(): ReactNode {
  const t = usePreferenceTexts();
  return (
    <Card title={t('title')} description={t('description')}>
      <Loaded query={useMessagePreferencesQuery()}>
        {({ viewer }) =>
          viewer.messagePreferences ? <Choices {...viewer.messagePreferences} /> : <Notice>{t('unlinked')}</Notice>
        }
      </Loaded>
    </Card>
  );
}
