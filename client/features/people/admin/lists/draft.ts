import { useEffect, useEffectEvent, useState } from 'react';
import type { ComparisonFragment, CriterionFragment, OpenListFragment } from '#generated/saved-lists.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { TYPING_PAUSE_MS } from '#shared/use-settled.ts';

/** Rules as the builder holds them: a value that has yet to be given is ''. */
export type Draft = OpenListFragment['rules'];
export type Condition = Draft['conditions'][number];
export type Test = NonNullable<Condition['during']>;

export const BLANK_CONDITION: Condition = {
  criterion: '',
  operator: 'is',
  isNegated: false,
  values: [''],
  among: [],
  during: null,
};

const NEW_DRAFT: Draft = { match: 'all', conditions: [BLANK_CONDITION] };

export const listPath = (id: string): string => `/admin/members?list=${id}`;

export const NEW_LIST_PATH = `/admin/members?${new URLSearchParams({ rules: JSON.stringify(NEW_DRAFT) }).toString()}`;

export function isComplete({ criterion, values, during }: Condition): boolean {
  return [criterion, ...values, ...(during?.values ?? [])].every((value) => value.trim());
}

/** What was typed stays, as long as the new comparison takes the same kind of value. */
export function testFor(next: ComparisonFragment, before?: ComparisonFragment, typed: string[] = []): Test {
  const kept = before?.takes === next.takes ? typed : [];
  const length = next.takes === 'options' ? Math.max(1, kept.length) : next.valueCount;
  return { operator: next.operator, values: Array.from({ length }, (_, index) => kept[index] ?? '') };
}

export function conditionOn({ key, comparisons: [first] }: CriterionFragment): Condition {
  return { ...BLANK_CONDITION, criterion: key, ...(first && testFor(first)) };
}

/** The page's quick filters as conditions, so that the builder starts from the people on screen. */
export function draftFrom(filters: { status?: string; tag: string | null; hasBirthdayThisWeek: boolean }): Draft {
  const { status, tag, hasBirthdayThisWeek } = filters;
  const given: Partial<Condition>[] = [
    ...(status ? [{ criterion: 'status', values: [status] }] : []),
    ...(tag ? [{ criterion: 'tags', values: [tag] }] : []),
    ...(hasBirthdayThisWeek ? [{ criterion: 'birthday', operator: 'inNextDays' as const, values: ['6'] }] : []),
  ];
  return given.length > 0
    ? { match: 'all', conditions: given.map((each) => ({ ...BLANK_CONDITION, ...each })) }
    : NEW_DRAFT;
}

const testOf = ({ operator, values }: Test): Test => ({ operator, values: values.map(String) });

/** With only what the API takes back. */
export function draftOf({ match, conditions }: Draft): Draft {
  return {
    match,
    conditions: conditions.map(({ criterion, isNegated, among, during, ...test }) => ({
      criterion: String(criterion),
      isNegated,
      ...testOf(test),
      among: among.map(String),
      during: during && testOf(during),
    })),
  };
}

function parse(text: string | null): Draft | null {
  try {
    return text ? draftOf(JSON.parse(text) as Draft) : null;
  } catch {
    return NEW_DRAFT;
  }
}

interface DraftState {
  /** Null while the builder is closed. */
  draft: Draft | null;
  /** What the list of people follows: the complete conditions, a moment after the last keystroke. */
  applied: Draft | null;
  change: (draft: Draft) => void;
}

/** The builder's rules live in the address as `rules`, so they survive a reload and a visit to a profile. */
export function useDraft(): DraftState {
  const { get, set } = useListParams();
  const inAddress = get('rules');
  const [typed, setTyped] = useState(inAddress);
  const [written, setWritten] = useState(inAddress);
  const [seen, setSeen] = useState(inAddress);
  if (seen !== inAddress) {
    setSeen(inAddress);
    setWritten(inAddress);
    // A link or the Back button changed it, and not an earlier keystroke.
    if (inAddress !== written) setTyped(inAddress);
  }
  const write = useEffectEvent((rules: string | null) => {
    if (rules === inAddress) return;
    setWritten(rules);
    set({ rules });
  });
  useEffect(() => {
    const timer = setTimeout(() => write(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const applied = parse(inAddress);
  return {
    draft: parse(typed),
    applied: applied && { ...applied, conditions: applied.conditions.filter(isComplete) },
    change: (draft) => setTyped(JSON.stringify(draft)),
  };
}
