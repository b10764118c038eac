import type { ReactNode } from 'react';
import type { PeopleImportPreviewQuery, PeopleImportRowInput } from '#generated/people-transfer.ts';
import { PartPager, type Part } from '#shared/importing/part-pager.tsx';
import { Card } from '#shared/ui/card.tsx';
import { useTransferTexts } from './texts.ts';

type Doubt = PeopleImportPreviewQuery['peopleImportPreview']['doubts'][number];

interface Choosing {
  chosen: PeopleImportRowInput[];
  onChoose: (choice: PeopleImportRowInput) => void;
}

function DoubtfulRow({ doubt, chosen, onChoose }: Choosing & { doubt: Doubt }): ReactNode {
  const t = useTransferTexts();
  const { row, name, summary, message, sameRow, candidates } = doubt;
  const current = chosen.find((each) => each.row === row) ?? doubt;
  const options: (Omit<PeopleImportRowInput, 'row'> & { label: string; hint?: string })[] = [
    ...(sameRow ? [{ choice: 'same' as const, label: t('doubts.sameRow', { row: sameRow }) }] : []),
    ...candidates.map((each) => ({
      choice: 'same' as const,
      personId: each.id,
      label: t('doubts.same', { name: each.name }),
      hint: each.summary,
    })),
    { choice: 'another', label: t('doubts.another') },
    { choice: 'skip', label: t('doubts.skip') },
  ];
  return (
    <fieldset className="min-w-0 text-base wrap-anywhere">
      <legend className="font-semibold">{t('rowOf', { row, name })}</legend>
      <div className="grid grid-cols-1 gap-x-8 lg:grid-cols-2">
        <div>
          {summary && <p>{summary}</p>}
          <p className="text-soft">{message}</p>
        </div>
        <div>
          {options.map(({ label, hint, choice, personId = null }) => (
            <label key={personId ?? choice} className="flex min-h-11 cursor-pointer gap-3 py-2.5">
              <input
                type="radio"
                className="accent-clay size-6 flex-none"
                name={`row-${row}`}
                checked={current.choice === choice && (current.personId ?? null) === personId}
                onChange={() => onChoose({ row, choice, personId })}
                // Confirming the likeliest is a choice too.
                onClick={() => onChoose({ row, choice, personId })}
              />
              <span className="leading-snug">
                {label}
                {hint && <span className="text-soft block text-sm">{hint}</span>}
              </span>
            </label>
          ))}
        </div>
      </div>
    </fieldset>
  );
}

export function DoubtList({ doubts, part, ...choosing }: Choosing & { doubts: Doubt[]; part: Part }): ReactNode {
  const t = useTransferTexts();
  if (part.total === 0) return null;
  return (
    <Card title={t('doubts.title', { count: part.total })} description={t('doubts.hint')}>
      <ul className="divide-line divide-y">
        {doubts.map((doubt) => (
          <li key={doubt.row} className="py-3">
            <DoubtfulRow doubt={doubt} {...choosing} />
          </li>
        ))}
      </ul>
      <PartPager {...part} />
    </Card>
  );
}
