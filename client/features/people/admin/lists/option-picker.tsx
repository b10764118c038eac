import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useListOptionsQuery } from '#generated/saved-lists.ts';
import { Loaded } from '#shared/ui/states.tsx';
import { useListTexts } from './texts.ts';

/** More than this are chosen from a menu. */
const MOST_CHIPS = 6;

interface Props {
  criterion: string;
  chosen: string[];
  onChange: (chosen: string[]) => void;
  /** What choosing nothing means, where that is allowed. */
  anyOption?: string;
}

function Options({ options, chosen, onChange, anyOption }: Props & { options: Map<string, string> }): ReactNode {
  const t = useListTexts();
  const toggle = (value: string): void =>
    onChange(chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value]);
  const hasMenu = anyOption !== undefined || options.size > MOST_CHIPS;
  const chips = hasMenu ? chosen : [...new Set([...options.keys(), ...chosen])];
  const rest = [...options].filter(([value]) => !chosen.includes(value));
  return (
    <>
      {chips.map((value) => (
        <button
          key={value}
          type="button"
          className="chip gap-2 text-left"
          aria-pressed={chosen.includes(value)}
          onClick={() => toggle(value)}
        >
          {options.get(value) ?? (/^[\da-f-]{36}$/.test(value) ? t('builder.deletedOption') : value)}
          {hasMenu && <X className="size-4" />}
        </button>
      ))}
      {hasMenu && (
        <select
          className="input min-h-11 flex-[1_1_12rem] text-base"
          aria-label={t('builder.options')}
          value=""
          onChange={({ target }) => toggle(target.value)}
        >
          <option value="">{chosen.length > 0 ? t('builder.orAnother') : (anyOption ?? t('builder.choose'))}</option>
          {rest.map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
      {!hasMenu && chips.length === 0 && <p className="text-soft self-center text-base">{t('builder.noOptions')}</p>}
    </>
  );
}

/** One or more of a criterion's options. They are asked for only now, since a church's events never stop growing. */
export function OptionPicker(props: Props): ReactNode {
  const query = useListOptionsQuery({ variables: { key: props.criterion } });
  return (
    <div className="flex min-w-0 flex-[2_1_14rem] flex-wrap gap-2">
      <Loaded query={query} placeholder={<div className="skeleton h-11 w-full" />}>
        {({ listCriteria: [criterion] }) => (
          <Options {...props} options={new Map(criterion?.options.map(({ value, label }) => [value, label]))} />
        )}
      </Loaded>
    </div>
  );
}
