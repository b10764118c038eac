import { use, useEffect, useRef, type ReactNode } from 'react';
import { Button, type ButtonProps } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { ReadOnly } from '#shared/ui/read-only.ts';
import { useHydrated } from '#shared/use-hydrated.ts';
import { ConflictNotice } from './conflict-notice.tsx';
import type { FormStatus } from './use-form.ts';

interface Props {
  form: FormStatus;
  /** Heads the problems that belong to no field. */
  failureTitle?: string;
  children: ReactNode;
}

export function Form({ form, failureTitle, children }: Props): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const isHydrated = useHydrated();
  const isReadOnly = use(ReadOnly);
  const isInConflict = Boolean(form.conflict);
  useEffect(() => {
    if (form.problems.length > 0)
      element.current?.querySelector<HTMLElement>('[aria-invalid=true], [data-problem], [data-conflict]')?.focus();
  }, [form.problems, isInConflict]);
  return (
    <form
      ref={element}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        // A half-typed date has an empty value, and would be saved as none.
        const unfinished = [...event.currentTarget.querySelectorAll('input')].find(({ validity }) => validity.badInput);
        if (unfinished) unfinished.reportValidity();
        else void form.submit();
      }}
    >
      {form.conflict && <ConflictNotice conflict={form.conflict} />}
      {/* Typing before the script has arrived would be lost. */}
      <fieldset
        disabled={!isHydrated || isReadOnly || form.conflict?.isShowingTheirs}
        className="grid min-w-0 grid-cols-1 gap-5"
      >
        {form.generalProblems.length > 0 && (
          <Notice tone="error" tabIndex={-1} data-problem>
            {failureTitle && <p className="font-semibold">{failureTitle}</p>}
            {form.generalProblems.map(({ message }) => (
              <p key={message}>{message}</p>
            ))}
          </Notice>
        )}
        {children}
      </fieldset>
    </form>
  );
}

export function SubmitButton({ form, ...button }: Omit<ButtonProps, 'form'> & { form: FormStatus }): ReactNode {
  return <Button type="submit" variant="primary" isBusy={form.isSubmitting} {...button} />;
}
