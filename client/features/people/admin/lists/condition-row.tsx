import { X } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { ComparisonFragment, CriterionFragment } from '#generated/saved-lists.ts';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { conditionOn, isComplete, testFor, type Condition, type Test } from './draft.ts';
import { OptionPicker } from './option-picker.tsx';
import { useListTexts } from './texts.ts';

const CONTROL = 'input min-h-11 text-base';

interface ValueProps {
  takes: ComparisonFragment['takes'];
  label: string;
  value: string;
  onChange: (value: string) => void;
}

function ValueInput({ takes, label, value, onChange }: ValueProps): ReactNode {
  if (takes === 'cents') {
    return (
      <div className="-mt-1 flex-[1_1_7rem] [&_input]:min-h-11 [&_input]:text-base">
        <MoneyField
          name="cents"
          label={<span className="sr-only">{label}</span>}
          problems={[]}
          value={value ? Number(value) : null}
          onChange={(cents) => onChange(String(cents ?? ''))}
        />
      </div>
    );
  }
  return (
    <input
      className={`${CONTROL} ${takes === 'text' || takes === 'day' ? 'flex-[1_1_8.5rem]' : 'w-20 flex-none'}`}
      aria-label={label}
      type={takes === 'day' ? 'date' : 'text'}
      inputMode={takes === 'days' || takes === 'times' ? 'numeric' : takes === 'number' ? 'decimal' : undefined}
      autoComplete="off"
      maxLength={200}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

function Values(props: {
  comparison: ComparisonFragment;
  values: string[];
  onChange: (values: string[]) => void;
}): ReactNode {
  const { comparison, values, onChange } = props;
  const { takes } = comparison;
  const t = useListTexts();
  if (!takes || takes === 'options') return null;
  return (
    <div
      className={`flex min-w-0 flex-wrap items-center gap-2 ${takes === 'days' || takes === 'times' ? '' : 'flex-[2_1_14rem]'}`}
    >
      {values.map((value, index) => (
        <Fragment key={index}>
          {index > 0 && t('builder.and')}
          <ValueInput
            {...{ takes, value }}
            label={values.length > 1 ? t(index ? 'builder.to' : 'builder.from') : t(`builder.value.${takes}`)}
            onChange={(typed) => onChange(values.with(index, typed))}
          />
        </Fragment>
      ))}
      {(takes === 'days' || takes === 'times') && t(`builder.unit.${takes}`)}
    </div>
  );
}

interface ComparisonProps {
  label: string;
  comparisons: ComparisonFragment[];
  chosen: ComparisonFragment | undefined;
  /** The words for choosing none. */
  none?: string;
  onChange: (comparison: ComparisonFragment | undefined) => void;
}

function ComparisonSelect({ label, comparisons, chosen, none, onChange }: ComparisonProps): ReactNode {
  return (
    <select
      className={`${CONTROL} flex-[1_1_12rem] lg:flex-[0_1_13.5rem]`}
      aria-label={label}
      value={chosen ? comparisons.indexOf(chosen) : -1}
      onChange={({ target }) => onChange(comparisons[Number(target.value)])}
    >
      {(none !== undefined || !chosen) && <option value={-1}>{none}</option>}
      {comparisons.map((each, index) => (
        <option key={each.label} value={index}>
          {each.label.replace(/ ….*/, '')}
        </option>
      ))}
    </select>
  );
}

interface Props {
  condition: Condition;
  onChange: (condition: Condition) => void;
}

/** When, and at what, an activity counts. */
function Qualifiers({ criterion, condition, onChange }: Props & { criterion: CriterionFragment }): ReactNode {
  const t = useListTexts();
  const { during, among } = condition;
  const period = criterion.periods.find(({ operator }) => operator === during?.operator);
  const setPeriod = (test: Test | null): void => onChange({ ...condition, during: test });
  return (
    <div className="flex w-full flex-wrap gap-2">
      <ComparisonSelect
        label={t('builder.period')}
        none={t('builder.anyTime')}
        comparisons={criterion.periods}
        chosen={period}
        onChange={(next) => setPeriod(next ? testFor(next) : null)}
      />
      {period && during && (
        <Values comparison={period} values={during.values} onChange={(values) => setPeriod({ ...during, values })} />
      )}
      {criterion.anyOption && (
        <OptionPicker
          criterion={criterion.key}
          anyOption={criterion.anyOption}
          chosen={among}
          onChange={(chosen) => onChange({ ...condition, among: chosen })}
        />
      )}
    </div>
  );
}

function Question({ criterion, condition, onChange }: Props & { criterion: CriterionFragment }): ReactNode {
  const t = useListTexts();
  const { operator, isNegated, values } = condition;
  const comparison = criterion.comparisons.find((each) => each.operator === operator && each.isNegated === isNegated);
  const setValues = (typed: string[]): void => onChange({ ...condition, values: typed });
  return (
    <>
      <ComparisonSelect
        label={t('builder.comparison')}
        comparisons={criterion.comparisons}
        chosen={comparison}
        onChange={(next) =>
          next && onChange({ ...condition, isNegated: next.isNegated, ...testFor(next, comparison, values) })
        }
      />
      {comparison && <Values {...{ comparison, values }} onChange={setValues} />}
      {comparison?.takes === 'options' && (
        <OptionPicker
          criterion={criterion.key}
          chosen={values.filter(Boolean)}
          onChange={(chosen) => setValues(chosen.length > 0 ? chosen : [''])}
        />
      )}
      {criterion.periods.length > 0 && <Qualifiers {...{ criterion, condition, onChange }} />}
    </>
  );
}

interface RowProps extends Props {
  number: number;
  criteria: CriterionFragment[];
  problem: string | undefined;
  onRemove: () => void;
}

export function ConditionRow({ number, criteria, condition, problem, onChange, onRemove }: RowProps): ReactNode {
  const t = useListTexts();
  const criterion = criteria.find(({ key }) => key === condition.criterion);
  const sections = [...new Set(criteria.map(({ section }) => section))];
  const notes = [criterion && !isComplete(condition) && t('builder.incomplete'), criterion?.hint].filter(Boolean);
  return (
    <fieldset className="bg-cream flex min-w-0 items-start gap-1 rounded-xl py-3 pr-1 pl-3">
      <legend className="sr-only">{t('builder.condition', { number })}</legend>
      <div className="flex min-w-0 flex-1 flex-wrap items-start gap-2 text-base">
        <select
          className={`${CONTROL} flex-[1_1_12rem] font-semibold lg:flex-[0_1_15.5rem]`}
          aria-label={t('builder.field')}
          value={criterion?.key ?? ''}
          onChange={({ target }) =>
            onChange(conditionOn(criteria.find(({ key }) => key === target.value) as CriterionFragment))
          }
        >
          {!criterion && (
            <option value="">{t(condition.criterion ? 'builder.deletedField' : 'builder.chooseField')}</option>
          )}
          {sections.map((section) => (
            <optgroup key={section} label={section}>
              {criteria
                .filter((each) => each.section === section)
                .map(({ key, label }) => (
                  <option key={key} value={key}>
                    {label}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
        {criterion && <Question key={criterion.key} {...{ criterion, condition, onChange }} />}
        {problem && (
          <p role="alert" className="text-danger w-full font-semibold">
            {problem}
          </p>
        )}
        {notes.length > 0 && <p className="text-soft w-full text-sm">{notes.join(' ')}</p>}
      </div>
      <button
        type="button"
        className="icon-button flex-none"
        aria-label={t('builder.remove', { number })}
        onClick={onRemove}
      >
        <X className="size-5" />
      </button>
    </fieldset>
  );
}
