import { useState, type ReactNode } from 'react';
import { SelectField, type Choice } from '#shared/forms/fields.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { EncodingField } from './encoding-field.tsx';
import type { ReadingProps, SheetColumn, SheetRow } from './layout.ts';
import { useImportingTexts } from './texts.ts';

const GRID = 'grid grid-cols-1 gap-x-5 gap-y-4 sm:grid-cols-2 xl:grid-cols-3';
const SUMMARY = 'min-h-11 cursor-pointer py-2 text-base';
const SHOWN_ROWS = 50;

interface Props extends ReadingProps {
  fields: Choice<string>[];
  /** The field that makes a column into a new one of the church's own, if this import can. */
  newField?: string;
}

const quote = ({ cells }: SheetRow): string => cells.filter(Boolean).join(', ').slice(0, 60);

const UNDECIDED = '?';

function ColumnField({ column, reading, onChange, fields }: Props & { column: SheetColumn }): ReactNode {
  const t = useImportingTexts();
  const { index, heading, samples, needsDecision } = column;
  const chosen = reading.columns?.find((each) => each.index === index);
  const isOpen = needsDecision && !chosen;
  return (
    <SelectField<string | null>
      name={`column-${index}`}
      label={heading}
      hint={samples.join(' · ') || t('emptyColumn')}
      choices={[
        ...(isOpen ? [{ value: UNDECIDED, label: t('dates.choose') }] : []),
        { value: null, label: t('leaveOut') },
        ...fields,
      ]}
      value={isOpen ? UNDECIDED : (chosen ?? column).field}
      problems={isOpen ? [{ code: 'COLUMN_UNDECIDED', field: null, message: t('undecided') }] : []}
      onChange={(field) => {
        const others = reading.columns?.filter((each) => each.index !== index) ?? [];
        onChange({ ...reading, columns: [...others, { index, field }] });
      }}
    />
  );
}

function Columns(props: Props): ReactNode {
  const t = useImportingTexts();
  const { layout, reading, onChange, newField } = props;
  // A column stays where it was first shown, so that correcting it does not move it from under the cursor.
  const [first] = useState(layout.columns);
  const group = (test: (column: SheetColumn) => unknown): SheetColumn[] =>
    layout.columns.filter((column) => test(first.find(({ index }) => index === column.index) ?? column));
  const grid = (columns: SheetColumn[]): ReactNode => (
    <div className={GRID}>
      {columns.map((column) => (
        <ColumnField key={column.index} {...props} column={column} />
      ))}
    </div>
  );
  const flags = group(({ needsDecision }) => needsDecision);
  const recognised = group(({ field }) => field);
  const others = group(({ field, needsDecision, isWithheld }) => !field && !needsDecision && !isWithheld);
  const withheld = group(({ isWithheld }) => isWithheld);
  const leftOut = layout.columns.filter(
    ({ field, needsDecision, isWithheld }) => !field && !needsDecision && !isWithheld,
  );
  const keepable = leftOut.filter(
    ({ index, samples }) => samples.length > 0 && !reading.columns?.some((each) => each.index === index),
  );
  const headings = (columns: SheetColumn[]): string => columns.map(({ heading }) => heading).join(', ');
  return (
    <>
      {flags.length > 0 && (
        <section className="bg-cream rounded-xl p-4">
          <h3 className="text-lg">{t('flags')}</h3>
          <p className="text-soft mb-3 text-base">{t('flagsHint')}</p>
          {grid(flags)}
        </section>
      )}
      {grid(recognised)}
      {withheld.length > 0 && <Notice>{t('withheld', { headings: headings(withheld) })}</Notice>}
      {leftOut.length > 0 && (
        <p className="text-base">
          <strong>{t('notImported')}</strong> {headings(leftOut)}
        </p>
      )}
      {newField && keepable.length > 0 && (
        <div>
          <Button
            isSmall
            onClick={() => {
              const kept = keepable.map(({ index }) => ({ index, field: newField }));
              onChange({ ...reading, columns: [...(reading.columns ?? []), ...kept] });
            }}
          >
            {t('keepAsFields', { count: keepable.length })}
          </Button>
        </div>
      )}
      {others.length > 0 && (
        <details open={recognised.length < 2 || others.some(({ field }) => field)}>
          <summary className={`${SUMMARY} link`}>{t('otherColumns', { count: others.length })}</summary>
          <div className="mt-2">{grid(others)}</div>
        </details>
      )}
    </>
  );
}

/** Which sheet and heading row are read, what each column means, and what is skipped. */
export function ColumnMapping(props: Props): ReactNode {
  const t = useImportingTexts();
  const { layout, reading, onChange } = props;
  const { sheets, sheet, headingRow, topRows, passedOver } = layout;
  const labelOf = (row: SheetRow): string => `${t('row', { row: row.number })}: ${quote(row)}`;
  return (
    <Card title={t('columns')} description={t('columnsHint')}>
      <div className="grid grid-cols-1 gap-4">
        <div className="border-line grid grid-cols-1 gap-x-5 gap-y-4 border-b pb-5 sm:grid-cols-2 [&_select]:text-ellipsis">
          {sheets.length > 1 && (
            <SelectField
              name="sheet"
              label={t('sheet')}
              choices={sheets.map((name) => ({ value: name, label: name }))}
              value={reading.sheet ?? sheet}
              problems={[]}
              onChange={(name) => onChange({ sheet: name })}
            />
          )}
          <SelectField
            name="headingRow"
            label={t('headingRow')}
            choices={[
              ...topRows.map((row) => ({ value: row.number, label: labelOf(row) })),
              { value: 0, label: t('noHeadings') },
            ]}
            value={reading.headingRow ?? headingRow}
            problems={[]}
            onChange={(number) => onChange({ ...reading, headingRow: number, columns: undefined })}
          />
          <EncodingField {...props} />
        </div>
        <Columns key={`${sheet} ${headingRow} ${layout.encoding}`} {...props} />
        {passedOver.length > 0 && (
          <details>
            <summary className={SUMMARY}>{t('passedOver', { count: passedOver.length })}</summary>
            <ul className="text-soft text-base">
              {passedOver.slice(0, SHOWN_ROWS).map((row) => (
                <li key={row.number}>{labelOf(row)}</li>
              ))}
              {passedOver.length > SHOWN_ROWS && <li>…</li>}
            </ul>
          </details>
        )}
      </div>
    </Card>
  );
}
