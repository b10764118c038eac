import { useState, type ReactNode } from 'react';
import {
  usePeopleImportDiscardMutation,
  usePeopleImportPreviewQuery,
  usePeopleImportStartMutation,
  type PeopleImportPreviewQuery,
  type PeopleImportRowInput,
  type PersonStatus,
} from '#generated/people-transfer.ts';
import { formatCount } from '#shared/format.ts';
import { SelectField, Tick } from '#shared/forms/fields.tsx';
import type { Language } from '#shared/i18n/language.ts';
import { ColumnMapping } from '#shared/importing/column-mapping.tsx';
import { DateOrderField } from '#shared/importing/date-order-field.tsx';
import { ImportDecision } from '#shared/importing/import-buttons.tsx';
import type { Reading } from '#shared/importing/layout.ts';
import { PART_LENGTH, type Part } from '#shared/importing/part-pager.tsx';
import { ProblemList } from '#shared/importing/problem-list.tsx';
import { Tally } from '#shared/importing/tally.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { ChangeList } from './change-list.tsx';
import { NEW_FIELD, TRANSFER_PATH, useFieldChoices, useStatusChoices } from './choices.ts';
import { DoubtList } from './doubt-list.tsx';
import { PreviewTable } from './preview-table.tsx';
import { useTransferTexts } from './texts.ts';

type Preview = PeopleImportPreviewQuery['peopleImportPreview'];

interface Choices {
  reading: Reading;
  overwrite: boolean;
  status: PersonStatus;
  language?: Language;
  isLanguageForAll: boolean;
  rows: PeopleImportRowInput[];
}

const FIRST_PARTS = { problems: 0, changes: 0, doubts: 0 };

interface PartProps {
  preview: Preview;
  choices: Choices;
}

function Options({
  preview,
  choices,
  onChange,
}: PartProps & { onChange: (changes: Partial<Choices>) => void }): ReactNode {
  const t = useTransferTexts();
  const statuses = useStatusChoices();
  return (
    <Card title={t('review.options')}>
      <div className="mb-3 grid grid-cols-1 gap-x-5 gap-y-4 sm:grid-cols-2">
        <DateOrderField
          layout={preview.layout}
          reading={choices.reading}
          onChange={(reading) => onChange({ reading })}
        />
        <SelectField
          name="status"
          label={t('review.status')}
          hint={t('review.defaultHint')}
          choices={statuses}
          value={choices.status}
          onChange={(status) => onChange({ status })}
          problems={[]}
        />
        <SelectField<Language>
          name="language"
          label={t('review.language')}
          hint={t('review.defaultHint')}
          choices={[
            { value: 'en', label: 'English' },
            { value: 'es', label: 'Español' },
          ]}
          value={choices.language ?? preview.language}
          onChange={(language) => onChange({ language })}
          problems={[]}
        />
      </div>
      <Tick
        label={t('review.languageForAll')}
        hint={t('review.languageForAllHint')}
        checked={choices.isLanguageForAll}
        onChange={({ target }) => onChange({ isLanguageForAll: target.checked })}
      />
      <Tick
        label={t('review.overwrite')}
        hint={t('review.overwriteHint')}
        checked={choices.overwrite}
        onChange={({ target }) => onChange({ overwrite: target.checked })}
      />
    </Card>
  );
}

function Decision({ id, preview, choices, isStale }: PartProps & { id: string; isStale: boolean }): ReactNode {
  const t = useTransferTexts();
  const [{ fetching: isStarting }, start] = usePeopleImportStartMutation();
  const [, discard] = usePeopleImportDiscardMutation();
  const count = preview.counts.added + preview.counts.updated;
  return (
    <ImportDecision
      {...{ preview, count }}
      isBusy={isStarting || isStale}
      listPath={TRANSFER_PATH}
      wording={{
        start: t('review.start', { count, number: formatCount(count) }),
        nothingNew: t('review.nothingNew'),
        promise: [
          preview.textConsentCount > 0 && t('review.consents', { count: preview.textConsentCount }),
          t('review.promise'),
        ]
          .filter(Boolean)
          .join(' '),
      }}
      start={(acceptProblems) => start({ id, input: { ...choices, acceptProblems } }, { refetch: false })}
      discard={() => discard({ id }, { refetch: false })}
    />
  );
}

export function ImportReview({ id }: { id: string }): ReactNode {
  const t = useTransferTexts();
  const [choices, setChoices] = useState<Choices>({
    reading: {},
    overwrite: false,
    status: 'visitor',
    isLanguageForAll: false,
    rows: [],
  });
  const [skips, setSkips] = useState(FIRST_PARTS);
  const range = (list: keyof typeof skips): { skip: number; first: number } => ({
    skip: skips[list],
    first: PART_LENGTH,
  });
  const query = usePeopleImportPreviewQuery({
    variables: { id, input: choices, problems: range('problems'), changes: range('changes'), doubts: range('doubts') },
  });
  const [{ fetching, data }] = query;
  const fields = useFieldChoices(data?.peopleImportPreview.ownFields ?? []);
  const part = (list: keyof typeof skips, total: number): Part => ({
    total,
    skip: skips[list],
    onSkip: (skip) => setSkips({ ...skips, [list]: skip }),
  });

  function change(changes: Partial<Choices>): void {
    // Another sheet's rows are other people.
    const isOtherSheet = changes.reading && changes.reading.sheet !== choices.reading.sheet;
    setChoices({ ...choices, ...changes, ...(isOtherSheet && { rows: [] }) });
    setSkips(changes.rows ? { ...FIRST_PARTS, doubts: skips.doubts } : FIRST_PARTS);
  }

  return (
    <Loaded query={query}>
      {({ peopleImportPreview: preview }) => (
        <>
          <ColumnMapping
            layout={preview.layout}
            fields={fields}
            newField={NEW_FIELD}
            reading={choices.reading}
            onChange={(reading) => change({ reading })}
          />
          <Options preview={preview} choices={choices} onChange={change} />
          <div
            aria-busy={fetching}
            className={`grid grid-cols-1 gap-5 transition-opacity ${fetching ? 'opacity-60' : ''}`}
          >
            {preview.people.length > 0 && (
              <Card title={t('review.preview')} description={t('review.previewHint')}>
                <div className="grid grid-cols-1 gap-4">
                  <Tally
                    figures={(['added', 'updated', 'unchanged', 'leftOut'] as const).map((name) => [
                      t(`plan.${name}`),
                      preview.counts[name],
                    ])}
                  />
                  <PreviewTable people={preview.people} />
                </div>
              </Card>
            )}
            <DoubtList
              doubts={preview.doubts}
              part={part('doubts', preview.doubtCount)}
              chosen={choices.rows}
              onChoose={(chosen) => change({ rows: [...choices.rows.filter(({ row }) => row !== chosen.row), chosen] })}
            />
            <ChangeList changes={preview.changes} part={part('changes', preview.counts.updated)} />
            {(preview.problemCount > 0 || preview.doubtCount === 0) && (
              <ProblemList problems={preview.problems} {...part('problems', preview.problemCount)} />
            )}
          </div>
          <Decision id={id} preview={preview} choices={choices} isStale={fetching} />
        </>
      )}
    </Loaded>
  );
}
