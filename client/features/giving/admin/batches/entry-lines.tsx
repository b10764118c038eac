import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { SelectField } from '#shared/forms/fields.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
import { useFunds } from '../funds/use-funds.ts';
import { useGivingTexts } from '../texts.ts';
import type { Draft } from './draft.ts';

/** An amount and a fund, or several of them for a split. A gift in kind has a description in place of the amount. */
export function EntryLines({ inKind, ...lines }: Bound<Draft['lines']> & { inKind?: ReactNode }): ReactNode {
  const t = useGivingTexts();
  const funds = useFunds();
  const shown = inKind ? lines.value.slice(0, 1) : lines.value;
  return shown.map(({ fundId }, index) => {
    const line = partOf(lines, index);
    const numbered = (label: string): string => (index > 0 ? `${label} ${index + 1}` : label);
    return (
      <div key={index} className="grid grid-cols-[minmax(0,1fr)_auto] items-start">
        <div className="flex flex-wrap gap-3 *:flex-[1_1_6rem] *:last:flex-[2_1_12rem]">
          {inKind || <MoneyField {...partOf(line, 'cents')} label={numbered(t('field.amount'))} />}
          <SelectField {...partOf(line, 'fundId')} label={numbered(t('field.fund'))} choices={funds.usable(fundId)} />
        </div>
        {index > 0 && (
          <button
            type="button"
            className="icon-button mt-7.5 -mr-2"
            aria-label={t('entry.removeLine', { number: index + 1 })}
            onClick={() => lines.onChange(lines.value.filter((_, other) => other !== index))}
          >
            <X className="size-5" />
          </button>
        )}
      </div>
    );
  });
}
