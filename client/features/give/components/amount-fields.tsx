import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { feeToCover, type FeeRate } from '#platform/money/fee-cover.ts';
import { formatDollars } from '#shared/format.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { CheckboxField, SelectField } from '#shared/forms/fields.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
import { useGiveTexts } from '../texts.ts';

export interface Share {
  fundId: string;
  cents: number | null;
}

interface Fund {
  id: string;
  name: string;
}

const CHIPS = [1000, 2000, 5000, 10_000, 25_000, 50_000];
const MOST_FUNDS = 10;

/** Both are 0 until every amount that was typed can be read. */
export function priced(shares: Share[], coversFee: boolean, rate: FeeRate): { fee: number; total: number } {
  const net = shares.reduce((total, { cents }) => total + (cents ?? 0), 0);
  if (net <= 0 || shares.some(({ cents }) => cents !== null && cents < 0)) return { fee: 0, total: 0 };
  const fee = feeToCover(net, rate);
  return { fee, total: coversFee ? net + fee : net };
}

function Chips({ value, onChange }: Bound<number | null>): ReactNode {
  const t = useGiveTexts();
  return (
    <div
      role="group"
      aria-label={t('usualAmounts')}
      className="grid grid-cols-[repeat(auto-fit,minmax(max(4.25rem,26%),1fr))] gap-2"
    >
      {CHIPS.map((cents) => (
        <button
          key={cents}
          type="button"
          aria-pressed={cents === value}
          onClick={() => onChange(cents)}
          className="chip font-display min-h-14 justify-center rounded-xl px-1 text-xl font-normal"
        >
          {formatDollars(cents, 'short')}
        </button>
      ))}
    </div>
  );
}

function ShareRow({
  share,
  funds,
  onRemove,
}: {
  share: Bound<Share>;
  funds: Fund[];
  onRemove?: () => void;
}): ReactNode {
  const t = useGiveTexts();
  const choices = funds.map(({ id, name }) => ({ value: id, label: name }));
  const fund = funds.find(({ id }) => id === share.value.fundId)?.name ?? '';
  return (
    <div className={onRemove ? 'border-line relative border-t pt-4' : ''}>
      <div className="flex flex-wrap gap-x-3 gap-y-4">
        <div className="min-w-0 flex-[1_1_8rem]">
          <MoneyField label={t('amount')} {...partOf(share, 'cents')} />
        </div>
        <div className="min-w-0 flex-[2_1_13rem]">
          <SelectField label={t('fund')} choices={choices} {...partOf(share, 'fundId')} />
        </div>
      </div>
      {onRemove && (
        <button
          type="button"
          className="icon-button text-soft absolute top-0 right-0"
          aria-label={t('removeFund', { fund })}
          onClick={onRemove}
        >
          <X className="size-5" />
        </button>
      )}
    </div>
  );
}

interface Props {
  shares: Bound<Share[]>;
  coversFee: Bound<boolean>;
  funds: Fund[];
  rate: FeeRate;
}

export function AmountFields({ shares, coversFee, funds, rate }: Props): ReactNode {
  const t = useGiveTexts();
  const rows = shares.value;
  const unused = rows.length < MOST_FUNDS && funds.find(({ id }) => !rows.some(({ fundId }) => fundId === id));
  const { fee } = priced(rows, true, rate);
  return (
    <>
      <Chips {...partOf(partOf(shares, 0), 'cents')} />
      {rows.map((_, index) => (
        <ShareRow
          key={index}
          funds={funds}
          share={partOf(shares, index)}
          onRemove={index > 0 ? () => shares.onChange(rows.filter((_row, at) => at !== index)) : undefined}
        />
      ))}
      <div className="-mt-2">
        <FieldProblems problems={shares.problems.filter(({ field }) => field === shares.name)} />
        {unused && (
          <button
            type="button"
            className="link tap text-left"
            onClick={() => shares.onChange([...rows, { fundId: unused.id, cents: null }])}
          >
            <Plus className="size-5" /> {t('addFund')}
          </button>
        )}
        {feeToCover(10_000, rate) > 0 && (
          <CheckboxField
            label={fee > 0 ? t('coverFeeOf', { fee: formatDollars(fee) }) : t('coverFee')}
            hint={t('coverFeeHint')}
            {...coversFee}
          />
        )}
      </div>
    </>
  );
}
