import type { ReactNode } from 'react';
import { formatPhone } from '#shared/format.ts';
import { CheckboxField } from '#shared/forms/fields.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { useFollowUpTexts } from './texts.ts';

interface Props {
  addresses: string[];
  advice?: string;
  /** For a private message, which goes there only if this is ticked. */
  choice?: Bound<boolean>;
}

/** Warns staff that another adult reads where they are about to write. */
export function SharedAddress({ addresses, advice, choice }: Props): ReactNode {
  const t = useFollowUpTexts();
  return (
    <div>
      <Notice>
        {t('shared.warning', { address: addresses.map(formatPhone).join(', ') })}{' '}
        {choice ? t('shared.withheld') : advice}
      </Notice>
      {choice && <CheckboxField label={t('shared.allow')} {...choice} />}
    </div>
  );
}
