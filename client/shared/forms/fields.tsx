import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useCommonTexts } from '#shared/texts.ts';
import { FieldFrame, FieldProblems, type Labelled } from './field-frame.tsx';
import type { Bound } from './use-form.ts';

export type TextProps = Bound<string> & Labelled & Omit<ComponentProps<'input'>, keyof Bound<string>>;

export function TextField({ label, hint, isOptional, problems, onChange, ...input }: TextProps): ReactNode {
  return (
    <FieldFrame {...{ label, hint, isOptional, problems }}>
      {(control) => (
        <input className="input" {...input} {...control} onChange={({ target }) => onChange(target.value)} />
      )}
    </FieldFrame>
  );
}

export function EmailField(props: Omit<TextProps, 'label'> & Partial<Labelled>): ReactNode {
  const t = useCommonTexts();
  return <TextField label={t('email')} type="email" autoComplete="email" autoCapitalize="none" {...props} />;
}

export function PhoneField(props: Omit<TextProps, 'label'> & Partial<Labelled>): ReactNode {
  const t = useCommonTexts();
  return <TextField label={t('phone')} type="tel" autoComplete="tel" placeholder="+1 (559) 555-0123" {...props} />;
}

export function PasswordField({ label, hint, problems, onChange, ...input }: Omit<TextProps, 'isOptional'>): ReactNode {
  const t = useCommonTexts();
  const [isShown, setShown] = useState(false);
  return (
    <FieldFrame {...{ label, hint, problems }}>
      {(control) => (
        <div className="relative">
          <input
            className="input pr-13"
            type={isShown ? 'text' : 'password'}
            autoCapitalize="none"
            {...input}
            {...control}
            onChange={({ target }) => onChange(target.value)}
          />
          <button
            type="button"
            className="icon-button text-muted absolute inset-y-0 right-1 my-auto"
            aria-label={t('showTyping')}
            aria-pressed={isShown}
            onClick={() => setShown(!isShown)}
          >
            {isShown ? <EyeOff className="size-5" /> : <Eye className="size-5" />}
          </button>
        </div>
      )}
    </FieldFrame>
  );
}

type AreaProps = Bound<string> & Labelled & Omit<ComponentProps<'textarea'>, keyof Bound<string>>;

export function TextAreaField({ label, hint, isOptional, problems, onChange, ...area }: AreaProps): ReactNode {
  return (
    <FieldFrame {...{ label, hint, isOptional, problems }}>
      {(control) => (
        <textarea className="input" rows={4} {...area} {...control} onChange={({ target }) => onChange(target.value)} />
      )}
    </FieldFrame>
  );
}

export interface Choice<Value> {
  value: Value;
  label: string;
  hint?: string;
}

type ChoiceProps<Value> = Labelled & { choices: Choice<NoInfer<Value>>[] };

export function SelectField<Value extends string | number | null>(props: Bound<Value> & ChoiceProps<Value>): ReactNode {
  const { name, value, onChange, choices, ...frame } = props;
  return (
    <FieldFrame {...frame}>
      {(control) => (
        <select
          className="input"
          name={name}
          value={value ?? ''}
          {...control}
          onChange={({ target }) => onChange((choices[target.selectedIndex] as Choice<Value>).value)}
        >
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value ?? ''}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </FieldFrame>
  );
}

export function Tick({ label, hint, ...input }: ComponentProps<'input'> & Omit<Labelled, 'isOptional'>): ReactNode {
  return (
    <label className="flex min-h-11 cursor-pointer gap-3 py-2.5">
      <input type="checkbox" className="accent-clay size-6 flex-none" {...input} />
      <span className="leading-snug">
        {label}
        {hint && <span className="text-soft block text-sm">{hint}</span>}
      </span>
    </label>
  );
}

export function CheckboxField({ name, value, onChange, problems, label, hint }: Bound<boolean> & Labelled): ReactNode {
  return (
    <div>
      <Tick {...{ name, label, hint }} checked={value} onChange={({ target }) => onChange(target.checked)} />
      <FieldProblems problems={problems} />
    </div>
  );
}

export function CheckboxGroup<Value extends string>(props: Bound<Value[]> & ChoiceProps<Value>): ReactNode {
  const { label, choices, value: chosen, onChange, problems } = props;
  return (
    <fieldset className="min-w-0">
      <legend className="text-base font-semibold">{label}</legend>
      {choices.map(({ value, ...wording }) => (
        <Tick
          key={value}
          {...wording}
          checked={chosen.includes(value)}
          onChange={({ target }) =>
            onChange(target.checked ? [...chosen, value] : chosen.filter((each) => each !== value))
          }
        />
      ))}
      <FieldProblems problems={problems} />
    </fieldset>
  );
}
