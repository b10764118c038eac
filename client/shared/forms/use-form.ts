import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { sendFromForm } from '#shared/api/idempotency.ts';
import {
  useOutcome,
  type MutationAnswer,
  type MutationData,
  type PayloadOf,
  type Problem,
} from '#shared/api/outcome.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { changedFields, isSame, mergeEdits } from './merge-edits.ts';

/** One value of a form, with the problems at or below it. Spread it into a field component. */
export interface Bound<Value> {
  name: string;
  value: Value;
  onChange: (value: Value) => void;
  problems: Problem[];
}

/** Someone else saved first, and the editor has yet to choose. */
export interface Conflict {
  isShowingTheirs: boolean;
  showTheirs: (isShown: boolean) => void;
  keepMine: () => void;
  takeTheirs: () => void;
}

export interface FormStatus {
  conflict?: Conflict;
  isSubmitting: boolean;
  isDirty: boolean;
  problems: Problem[];
  /** Those that belong to no field. */
  generalProblems: Problem[];
  submit: () => Promise<void>;
}

export interface FormState<Values> extends FormStatus {
  values: Values;
  field: <Name extends keyof Values & string>(name: Name) => Bound<Values[Name]>;
  /** Starts afresh from these values. */
  reset: (values: Values) => void;
}

interface Options<Values, Data> {
  initial: Values;
  /**
   * For a row that others may edit too. Take this and `initial` from the live query, not from a copy: after a
   * conflict the query runs again, and they become the other person's version. Pass on the version that `send` gets.
   */
  version?: number;
  /** For a change that the server makes by itself, such as a reply moving a status on. What was typed overrules it. */
  isAutomatic?: (field: string, theirs: Values) => boolean;
  send: (values: Values, version: number | undefined) => Promise<MutationAnswer<Data>>;
  onSuccess?: (payload: PayloadOf<Data>, values: Values) => unknown;
  onFailure?: (problems: Problem[]) => void;
}

const isAt = (name: string, { field }: Problem): boolean => field === name || Boolean(field?.startsWith(`${name}.`));

/** Binds one key of an object value, or one item of a list. */
export function partOf<Whole extends object, Key extends keyof Whole>(
  whole: Bound<Whole>,
  key: Key,
): Bound<Whole[Key]> {
  const name = `${whole.name}.${String(key)}`;
  return {
    name,
    value: whole.value[key],
    problems: whole.problems.filter((problem) => isAt(name, problem)),
    onChange(value) {
      const copy = (Array.isArray(whole.value) ? [...whole.value] : { ...whole.value }) as Whole;
      whole.onChange(Object.assign(copy, { [key]: value }));
    },
  };
}

/** The server checks the values; a failure keeps everything that was typed. */
export function useForm<Values extends object, Data extends MutationData = never>(
  options: Options<Values, Data>,
): FormState<Values> {
  const t = useCommonTexts();
  const outcomeOf = useOutcome();
  const latest = { values: options.initial, version: options.version };
  const [opened, setOpened] = useState(latest);
  const [seenVersion, setSeenVersion] = useState(latest.version);
  const [typed, setTyped] = useState(latest.values);
  const [problems, setProblems] = useState<Problem[]>([]);
  const [wantsTheirs, showTheirs] = useState(false);
  const [isSubmitting, setSubmitting] = useState(false);
  const isInFlight = useRef(false);
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);
  const isDirty = !isSame(typed, opened.values);
  const wasRefused = problems.some(({ code }) => code === 'EDIT_CONFLICT');
  const isInConflict = wasRefused && (latest.version ?? 0) > (opened.version ?? 0);
  const isShowingTheirs = isInConflict && wantsTheirs;

  function open(row: typeof latest, values = row.values): void {
    setOpened(row);
    setTyped(values);
    showTheirs(false);
  }

  /** The fields that both changed, and differently. */
  function contested(): string[] {
    const atStake = changedFields(latest.values, mergeEdits(opened.values, typed, latest.values));
    return changedFields(opened.values, latest.values).filter((field) => atStake.includes(field));
  }

  // Merges a newer version without asking when no field is in conflict.
  if (latest.version !== seenVersion) {
    setSeenVersion(latest.version);
    if (!wasRefused && !isDirty) open(latest);
    else if (!wasRefused && contested().every((field) => options.isAutomatic?.(field, latest.values)))
      open(latest, mergeEdits(opened.values, typed, latest.values));
  }

  async function send(values: Values, version: number | undefined): Promise<void> {
    if (isInFlight.current) return;
    isInFlight.current = true;
    setSubmitting(true);
    const outcome = outcomeOf(await sendFromForm(isOpen, () => options.send(values, version)));
    isInFlight.current = false;
    setSubmitting(false);
    setProblems(outcome.problems ?? []);
    if (outcome.problems) return options.onFailure?.(outcome.problems);
    // At once, so that a navigation in onSuccess is not stopped as an unsaved change.
    flushSync(() => setOpened({ values, version: version === undefined ? undefined : version + 1 }));
    await options.onSuccess?.(outcome.payload, values);
  }

  function settle(values: Values): void {
    open(latest, values);
    setProblems([]);
  }

  function keepMine(): void {
    const merged = mergeEdits(opened.values, typed, latest.values);
    settle(merged);
    void send(merged, latest.version);
  }

  function conflictMarks(): Problem[] {
    const message = t(isShowingTheirs ? 'conflict.theyChanged' : 'conflict.bothChanged');
    const marked = isShowingTheirs ? changedFields(opened.values, latest.values) : contested();
    return marked.map((field) => ({ code: 'EDIT_CONFLICT', field, message }));
  }

  const values = isShowingTheirs ? latest.values : typed;
  const shown = isInConflict ? conflictMarks() : problems;
  return {
    values,
    problems,
    isSubmitting,
    isDirty,
    submit: () => send(typed, opened.version),
    conflict: isInConflict
      ? { isShowingTheirs, showTheirs, keepMine, takeTheirs: () => settle(latest.values) }
      : undefined,
    generalProblems: shown.filter((problem) => !Object.keys(values).some((name) => isAt(name, problem))),
    field: (name) => ({
      name,
      value: values[name],
      problems: shown.filter((problem) => isAt(name, problem)),
      onChange: (value) => setTyped((before) => ({ ...before, [name]: value })),
    }),
    reset(fresh) {
      setOpened(({ version }) => ({ values: fresh, version }));
      setTyped(fresh);
    },
  };
}
