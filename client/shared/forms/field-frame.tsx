import { useId, type ReactNode } from 'react';
import type { Problem } from '#shared/api/outcome.ts';
import { useCommonTexts } from '#shared/texts.ts';

export interface Labelled {
  label: ReactNode;
  hint?: string;
  isOptional?: boolean;
}

interface ControlProps {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

export function FieldProblems({ problems }: { problems: Problem[] }): ReactNode {
  return problems.map(({ message }) => (
    <p key={message} role="alert" tabIndex={-1} data-problem className="text-danger mt-1 text-base font-semibold">
      {message}
    </p>
  ));
}

type Props = Labelled & { problems: Problem[]; children: (control: ControlProps) => ReactNode };

/** Ties a control to its label, hint and problems. */
export function FieldFrame({ label, hint, isOptional, problems, children }: Props): ReactNode {
  const t = useCommonTexts();
  const id = useId();
  return (
    <div className="min-w-0">
      <label htmlFor={id} className="mb-1 block text-base font-semibold">
        {label}
        {isOptional && <span className="text-soft font-normal"> ({t('optional')})</span>}
      </label>
      {children({ id, 'aria-invalid': problems.length > 0, 'aria-describedby': `${id}-notes` })}
      <div id={`${id}-notes`}>
        <FieldProblems problems={problems} />
        {hint && <p className="text-soft mt-1 text-sm">{hint}</p>}
      </div>
    </div>
  );
}
