import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCommonTexts } from '#shared/texts.ts';
import { useHydrated } from '#shared/use-hydrated.ts';
import { Button } from './button.tsx';

interface Props {
  label: string;
  placeholder?: string;
  /** What the address holds. */
  value: string | null;
  onSearch: (text: string) => void;
  children?: ReactNode;
}

/** A public page's search box, which waits for Enter or its button. */
export function SearchForm({ label, placeholder = label, value, onSearch, children }: Props): ReactNode {
  const t = useCommonTexts();
  const isHydrated = useHydrated();
  const [typed, setTyped] = useState(value ?? '');
  const [shown, setShown] = useState(value);
  if (value !== shown) {
    setShown(value);
    setTyped(value ?? '');
  }
  return (
    <form
      role="search"
      aria-label={label}
      className="flex flex-wrap gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        // A phone's keyboard would cover the answer.
        if (matchMedia('(pointer: coarse)').matches) event.currentTarget.querySelector('input')?.blur();
        onSearch(typed.trim());
      }}
    >
      <div className="flex min-w-0 flex-[1_1_18rem] gap-2">
        <input
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          type="search"
          className="input"
          aria-label={label}
          {...{ placeholder }}
          maxLength={200}
          disabled={!isHydrated}
        />
        <Button onlyLooks type="submit" variant="primary" className="flex-none px-4" aria-label={t('find')}>
          <Search />
        </Button>
      </div>
      {children}
    </form>
  );
}
