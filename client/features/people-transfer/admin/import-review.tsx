import { useState, type ReactNode } from 'react';
import {
  usePeopleImportDiscardMutation,
  usePeopleImportPreviewQuery,
  usePeopleImportStartMutation,
  type PeopleImportPreviewQuery,
  type PersonStatus,
} from '#generated/people-transfer.ts';
import { formatCount } from '#shared/format.ts';
import { SelectField, Tick } from '#shared/forms/fields.tsx';
import type { Language } from '#shared/i18n/language.ts';
import { ColumnMapping } from '#shared/importing/column-mapping.tsx';
import { DateOrderField } from '#shared/importing/date-order-field.tsx';
import { ImportDecision } from '#shared/importing/import-buttons.tsx';
import type { Reading } from '#shared/importing/layout.ts';
import { ProblemList, PROBLEMS_PER_PAGE } from '#shared/importing/problem-list.tsx';
import { Tally } from '#shared/importing/tally.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { TRANSFER_PATH, useFieldChoices, useStatusChoices } from './choices.ts';
import { PreviewTable } from './preview-table.tsx';
import { useTransferTexts } from './texts.ts';

type Preview = PeopleImportPreviewQuery['peopleImportPreview'];

interface Choices {
  reading: Reading;
  overwrite: boolean;
  status: PersonStatus;
  language?: Language;
}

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
        promise: t('review.promise'),
      }}
      start={(acceptProblems) => start({ id, input: { ...choices, acceptProblems } }, { refetch: false })}
      discard={() => discard({ id }, { refetch: false })}
    />
  );
}

export function ImportReview({ id }: { id: string }): ReactNode {
  const t = useTransferTexts();
  const fields = useFieldChoices();
  const [choices, setChoices] = useState<Choices>({ reading: {}, overwrite: false, status: 'visitor' });
  const [skip, setSkip] = useState(0);
  const query = usePeopleImportPreviewQuery({
    variables: { id, input: choices, range: { skip, first: PROBLEMS_PER_PAGE } },
  });
  const [{ fetching }] = query;

  function change(changes: Partial<Choices>): void {
    setChoices({ ...choices, ...changes });
    setSkip(0);
  }

  return (
    <Loaded query={query}>
      {({ peopleImportPreview: preview }) => (
        <>
          <ColumnMapping
            layout={preview.layout}
            fields={fields}
            reading={choices.reading}
            onChange={(reading) => change({ reading })}
          />
          <Options preview={preview} choices={choices} onChange={change} />
          <div
            aria-busy={fetching}
            className={`grid grid-cols-1 gap-5 transition-opacity ${fetching ? 'opacity-60' : ''}`}
          >
            {preview.canStart && (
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
            <ProblemList problems={preview.problems} total={preview.problemCount} skip={skip} onSkip={setSkip} />
          </div>
          <Decision id={id} preview={preview} choices={choices} isStale={fetching} />
        </>
      )}
    </Loaded>
  );
}
