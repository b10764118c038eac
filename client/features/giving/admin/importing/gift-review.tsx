import { useState, type ReactNode } from 'react';
import {
  useGiftImportDiscardMutation,
  useGiftImportPreviewQuery,
  useGiftImportStartMutation,
  type GiftImportPreviewQuery,
} from '#generated/gift-imports.ts';
import { Table, type Column } from '#shared/admin/table.tsx';
import { formatCount, useFormat } from '#shared/format.ts';
import { SelectField } from '#shared/forms/fields.tsx';
import { ColumnMapping } from '#shared/importing/column-mapping.tsx';
import { DateOrderField } from '#shared/importing/date-order-field.tsx';
import { ImportDecision } from '#shared/importing/import-buttons.tsx';
import type { Reading } from '#shared/importing/layout.ts';
import { PART_LENGTH } from '#shared/importing/part-pager.tsx';
import { ProblemList } from '#shared/importing/problem-list.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { Dollars } from '../figures.tsx';
import { useFunds } from '../funds/use-funds.ts';
import en from '../locales/en.json';
import { useGivingTexts } from '../texts.ts';
import { IMPORT_PATH, ImportFigures } from './import-parts.tsx';

type Preview = GiftImportPreviewQuery['giftImportPreview'];

interface FundChoice {
  name: string;
  fundId: string | null;
}

interface FundsProps {
  matches: FundChoice[];
  chosen: FundChoice[];
  onChange: (chosen: FundChoice[]) => void;
}

function FundMapping({ matches, chosen, onChange }: FundsProps): ReactNode {
  const t = useGivingTexts();
  const funds = useFunds().all;
  const [wereNew, setWereNew] = useState<string[]>([]);
  return matches.map(({ name, fundId }, index) => {
    const canBeNew = !fundId || wereNew.includes(name);
    return (
      <SelectField<string | null>
        key={name}
        name={`fund-${index}`}
        label={name ? t('import.goesTo', { name }) : t('import.noFund')}
        choices={canBeNew ? [{ value: null, label: t('import.newFund') }, ...funds] : funds}
        value={(chosen.find((each) => each.name === name) ?? { fundId }).fundId}
        problems={[]}
        onChange={(id) => {
          if (canBeNew) setWereNew([...wereNew, name]);
          onChange([...chosen.filter((each) => each.name !== name), { name, fundId: id }]);
        }}
      />
    );
  });
}

/** Dates are spelled out, so that a swapped day and month is seen at once. */
function FirstGifts({ gifts }: Pick<Preview, 'gifts'>): ReactNode {
  const t = useGivingTexts();
  const format = useFormat();
  const columns: Column<Preview['gifts'][number]>[] = [
    {
      title: t('donor.label'),
      cell: ({ donorName, outcome }) => (
        <>
          <span className="mr-1 font-semibold">{donorName ?? t('donor.nobody')}</span>{' '}
          {outcome !== 'added' && (
            <Badge tone={outcome === 'leftOut' ? 'error' : 'info'}>{t(`import.outcome.${outcome}`)}</Badge>
          )}
        </>
      ),
    },
    { title: t('field.date'), cell: ({ givenOn }) => format.day(givenOn) },
    { title: t('field.fund'), cell: ({ funds }) => funds.join(' · ') || '—' },
    { title: t('field.method'), cell: ({ method }) => t(`method.${method}`) },
    { title: t('field.amount'), isFigure: true, cell: ({ cents }) => <Dollars cents={cents} /> },
  ];
  return <Table rows={gifts.map((gift) => ({ ...gift, id: String(gift.row) }))} columns={columns} />;
}

export function GiftReview({ id }: { id: string }): ReactNode {
  const t = useGivingTexts();
  const [choices, setChoices] = useState<{ reading: Reading; funds: FundChoice[] }>({ reading: {}, funds: [] });
  const [skip, setSkip] = useState(0);
  const [{ fetching: isStarting }, start] = useGiftImportStartMutation();
  const [, discard] = useGiftImportDiscardMutation();
  const query = useGiftImportPreviewQuery({
    variables: { id, input: choices, range: { skip, first: PART_LENGTH } },
  });
  const [{ fetching }] = query;
  const fields = (Object.keys(en.field) as (keyof typeof en.field)[]).map((value) => ({
    value,
    label: t(`field.${value}`),
  }));

  function change(changes: Partial<typeof choices>): void {
    setChoices({ ...choices, ...changes });
    setSkip(0);
  }

  return (
    <Loaded query={query}>
      {({ giftImportPreview: preview }) => {
        const { layout, counts } = preview;
        const count = counts.added + counts.refunds;
        const reading = { layout, reading: choices.reading, onChange: (next: Reading) => change({ reading: next }) };
        return (
          <>
            <ColumnMapping {...reading} fields={fields} />
            {(preview.funds.length > 0 || layout.dates.basis !== 'unneeded') && (
              <Card title={t('import.options')} description={t('import.optionsHint')}>
                <div className="grid grid-cols-1 gap-x-5 gap-y-4 sm:grid-cols-2">
                  <DateOrderField {...reading} />
                  <FundMapping matches={preview.funds} chosen={choices.funds} onChange={(funds) => change({ funds })} />
                </div>
              </Card>
            )}
            <div
              aria-busy={fetching}
              className={`grid grid-cols-1 gap-5 transition-opacity ${fetching ? 'opacity-60' : ''}`}
            >
              {preview.canStart && (
                <Card title={t('import.preview')} description={t('import.previewHint')}>
                  <div className="grid grid-cols-1 gap-4">
                    <ImportFigures counts={counts} />
                    <FirstGifts gifts={preview.gifts} />
                  </div>
                </Card>
              )}
              <ProblemList problems={preview.problems} total={preview.problemCount} skip={skip} onSkip={setSkip} />
            </div>
            <ImportDecision
              {...{ preview, count }}
              isBusy={isStarting || fetching}
              listPath={IMPORT_PATH}
              wording={{
                start: t('import.start', { count, number: formatCount(count) }),
                nothingNew: t('import.nothingNew'),
                promise: t('import.promise'),
              }}
              start={(acceptProblems) => start({ id, input: { ...choices, acceptProblems } }, { refetch: false })}
              discard={() => discard({ id }, { refetch: false })}
            />
          </>
        );
      }}
    </Loaded>
  );
}
