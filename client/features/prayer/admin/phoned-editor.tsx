import type { ReactNode } from 'react';
import { usePhonedPrayerUpdateMutation, usePhonedPrayerWithdrawMutation } from '#generated/phoned-prayer.ts';
import type { PrayerRowFragment } from '#generated/prayer-inbox.ts';
import { Editor } from '#shared/admin/editor.tsx';
import { CheckboxField, TextAreaField } from '#shared/forms/fields.tsx';
import { usePrayerAdminTexts } from './texts.ts';

export function PhonedEditor({ prayer, onClose }: { prayer: PrayerRowFragment; onClose: () => void }): ReactNode {
  const t = usePrayerAdminTexts();
  return (
    <Editor
      isNarrow
      item={{ id: prayer.id }}
      onClose={onClose}
      listPath="/admin/inbox/prayer"
      title={t('phoned.edit')}
      update={usePhonedPrayerUpdateMutation()}
      deletion={{
        remove: usePhonedPrayerWithdrawMutation(),
        title: t('phoned.deleteTitle'),
        consequence: t('phoned.deleteConsequence'),
      }}
      initial={{ body: prayer.body, isAnswered: prayer.answeredOn !== null }}
    >
      {({ field }) => (
        <>
          <TextAreaField rows={5} label={t('request')} hint={t('phoned.editHint')} {...field('body')} />
          <CheckboxField label={t('phoned.answered')} {...field('isAnswered')} />
        </>
      )}
    </Editor>
  );
}
