import { useState, type ReactNode } from 'react';
import { SelectField, type Choice } from '#shared/forms/fields.tsx';
import { Card } from '#shared/ui/card.tsx';
import { EncodingField } from './encoding-field.tsx';
import type { ReadingProps, SheetColumn, SheetRow } from './layout.ts';
import { useImportingTexts } from './texts.ts';

const GRID = 'grid grid-cols-1 gap-x-5 gap-y-4 sm:grid-cols-2 xl:grid-cols-3';
const SUMMARY = 'min-h-11 cursor-pointer py-2 text-base';
const SHOWN_ROWS = 50;

type Props = ReadingProps & { fields: Choice<string>[] };

const quote = ({ cells }: SheetRow): string => cells.filter(Boolean).join(', ').slice(0, 60);

function Columns({ layout, reading, onChange, fields }: Props): ReactNode {
  const t = useImportingTexts();
  // A column stays where it was first shown, so that correcting it does not move it from under the cursor.
  const [recognised] = useState(() => layout.columns.filter(({ field }) => field).map(({ index }) => index));
  const fieldOf = ({ index, field }: SheetColumn): string | null =>
    (reading.columns?.find((each) => each.index === index) ?? { field }).field;
  const select = (column: SheetColumn): ReactNode => (
    <SelectField
      key={column.index}
      name={`column-${column.index}`}
      label={column.heading}
      hint={column.samples.join(' · ') || t('emptyColumn')}
      choices={[{ value: null, label: t('leaveOut') }, ...fields]}
      value={fieldOf(column)}
      problems={[]}
      onChange={(field) => {
        const others = reading.columns?.filter(({ index }) => index !== column.index) ?? [];
        onChange({ ...reading, columns: [...others, { index: column.index, field }] });
      }}
    />
  );
  const others = layout.columns.filter(({ index }) => !recognised.includes(index));
  const leftOut = layout.columns.filter((column) => !fieldOf(column)).map(({ heading }) => heading);
  return (
    <>
      <div className={GRID}>{layout.columns.filter((column) => !others.includes(column)).map(select)}</div>
      {leftOut.length > 0 && (
        <p className="text-base">
          <strong>{t('notImported')}</strong> {leftOut.join(', ')}
        </p>
      )}
      {others.length > 0 && (
        <details open={recognised.length < 2}>
          <summary className={`${SUMMARY} link`}>{t('otherColumns', { count: others.length })}</summary>
          <div className={`${GRID} mt-2`}>{others.map(select)}</div>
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
