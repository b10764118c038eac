import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Choice } from '#shared/forms/fields.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';

const TYPING_PAUSE_MS = 250;

/** Keeps what is typed in the address, as `search`. */
export function SearchBox({ label }: { label: string }): ReactNode {
  const { get, set } = useListParams();
  const [typed, setTyped] = useState<string>();
  const apply = useEffectEvent((search: string) => set({ search }));
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => apply(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const inAddress = get('search') ?? '';
  return (
    <div className="relative min-w-0 flex-[3_1_14rem]">
      <Search className="text-muted pointer-events-none absolute top-1/2 left-3.5 size-5 -translate-y-1/2" />
      <input
        type="search"
        className="input min-h-11 pl-11 text-base"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        value={typed ?? inAddress}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={() => typed === inAddress && setTyped(undefined)}
      />
    </div>
  );
}

/** A filter or sort, kept in the address under `param`. The first choice is the default. */
export function ListSelect({
  param,
  label,
  choices,
}: {
  param: string;
  label: string;
  choices: Choice<string>[];
}): ReactNode {
  const { choice, set } = useListParams();
  const value =
    choice(
      param,
      choices.map((each) => each.value),
    ) ?? choices[0]?.value;
  return (
    <select
      className="input min-h-11 w-auto flex-[1_1_9rem] text-base"
      aria-label={label}
      value={value}
      onChange={({ target }) => set({ [param]: target.value })}
    >
      {choices.map((each) => (
        <option key={each.value} value={each.value}>
          {each.label}
        </option>
      ))}
    </select>
  );
}
