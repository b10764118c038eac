import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { CombinedError } from 'urql';
import { useListCriteriaQuery, type OpenListFragment } from '#generated/saved-lists.ts';
import { DialogButton } from '#shared/admin/list-page.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { ConditionRow } from './condition-row.tsx';
import { BLANK_CONDITION, isComplete, listPath, type Condition, type Draft } from './draft.ts';
import { SaveChangesDialog, SaveNewDialog } from './list-dialogs.tsx';
import { useListTexts } from './texts.ts';

const MOST_CONDITIONS = 20;
const MATCHES = ['all', 'any'] as const;

interface Props {
  draft: Draft;
  onChange: (draft: Draft) => void;
  /** The saved list that is being edited. */
  list: OpenListFragment | null | undefined;
  /** Undefined while it is not known. */
  count: number | undefined;
  /** Of the query for the people, which checks the conditions. */
  error: CombinedError | undefined;
}

function Conditions({ draft, onChange, error }: Pick<Props, 'draft' | 'onChange' | 'error'>): ReactNode {
  const { conditions } = draft;
  const setConditions = (changed: Condition[]): void => onChange({ ...draft, conditions: changed });
  const [problem] = error?.graphQLErrors ?? [];
  // Only the complete conditions were sent.
  const faulty =
    conditions.filter(isComplete)[Number(/^rules\.conditions\.(\d+)/.exec(String(problem?.extensions.field))?.[1])];
  return (
    <Loaded query={useListCriteriaQuery()}>
      {({ listCriteria }) =>
        conditions.map((condition, index) => (
          <ConditionRow
            key={index}
            number={index + 1}
            criteria={listCriteria}
            condition={condition}
            problem={condition === faulty ? problem?.message : undefined}
            onChange={(changed) => setConditions(conditions.with(index, changed))}
            onRemove={() => setConditions(conditions.toSpliced(index, 1))}
          />
        ))
      }
    </Loaded>
  );
}

function SaveButtons({ draft, list }: Pick<Props, 'draft' | 'list'>): ReactNode {
  const t = useListTexts();
  const navigate = useNavigate();
  const { get, set } = useListParams();
  const rules = { ...draft, conditions: draft.conditions.filter(({ criterion }) => criterion) };
  const disabled = rules.conditions.length === 0 || !rules.conditions.every(isComplete);
  const onSaved = (id: string): void => void navigate(listPath(id), { replace: true });
  return (
    <div className="flex flex-wrap gap-2">
      <Button onlyLooks isSmall variant="quiet" onClick={() => set({ rules: null, version: null })}>
        {t(list ? 'builder.discard' : 'builder.close')}
      </Button>
      <DialogButton
        isSmall
        variant={list ? 'outline' : 'primary'}
        disabled={disabled}
        dialog={(onClose) => <SaveNewDialog {...{ rules, onSaved, onClose }} />}
      >
        {t(list ? 'save.asNew' : 'save.new')}
      </DialogButton>
      {list && (
        <DialogButton
          isSmall
          variant="primary"
          disabled={disabled}
          dialog={(onClose) => (
            <SaveChangesDialog
              {...{ list, rules, onSaved, onClose }}
              version={Number(get('version')) || list.version}
            />
          )}
        >
          {t('save.changes')}
        </DialogButton>
      )}
    </div>
  );
}

export function Builder({ draft, onChange, list, count, error }: Props): ReactNode {
  const t = useListTexts();
  const { match, conditions } = draft;
  return (
    <Card title={list ? t('builder.editing', { name: list.name }) : t('builder.title')}>
      <div className="grid grid-cols-1 gap-3">
        {conditions.length > 1 && (
          <div role="group" aria-label={t('builder.match')} className="flex flex-wrap items-center gap-2 text-base">
            <span aria-hidden>{t('builder.match')}</span>
            {MATCHES.map((each) => (
              <button
                key={each}
                type="button"
                className="chip"
                aria-pressed={each === match}
                onClick={() => onChange({ ...draft, match: each })}
              >
                {t(`builder.${each}`)}
              </button>
            ))}
          </div>
        )}
        <Conditions {...{ draft, onChange, error }} />
        {conditions.length < MOST_CONDITIONS && (
          <Button
            onlyLooks
            isSmall
            className="justify-self-start"
            onClick={() => onChange({ ...draft, conditions: [...conditions, BLANK_CONDITION] })}
          >
            <Plus className="size-5" /> {t('builder.add')}
          </Button>
        )}
        <p className="text-soft text-sm">{t('builder.deceased')}</p>
        <div className="border-line flex flex-wrap items-center justify-between gap-3 border-t pt-4">
          <p className="font-display text-2xl">{count === undefined ? '…' : t('people', { count })}</p>
          <SaveButtons {...{ draft, list }} />
        </div>
      </div>
    </Card>
  );
}
