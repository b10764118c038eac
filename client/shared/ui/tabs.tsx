import { useId, type KeyboardEvent, type ReactNode } from 'react';

interface Props<Name extends string> {
  label: string;
  tabs: Record<Name, string>;
  selected: Name;
  onSelect: (name: Name) => void;
  children: ReactNode;
}

export function Tabs<Name extends string>({ label, tabs, selected, onSelect, children }: Props<Name>): ReactNode {
  const id = useId();
  const names = Object.keys(tabs) as Name[];

  function moveByKey(event: KeyboardEvent): void {
    const index = names.indexOf(selected);
    const target = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key];
    const next = target === undefined ? undefined : names.at(target % names.length);
    if (!next) return;
    event.preventDefault();
    onSelect(next);
    document.getElementById(`${id}-${next}`)?.focus();
  }

  return (
    <>
      <div
        role="tablist"
        aria-label={label}
        className={`bg-sand mb-6 gap-1 rounded-2xl p-1 sm:flex ${names.length === 3 ? 'flex max-sm:flex-wrap' : 'grid grid-cols-[repeat(auto-fit,minmax(min(100%,max(6rem,40%)),1fr))]'}`}
      >
        {names.map((name) => (
          <button
            key={name}
            id={`${id}-${name}`}
            type="button"
            role="tab"
            aria-selected={name === selected}
            aria-controls={id}
            tabIndex={name === selected ? 0 : -1}
            onClick={() => onSelect(name)}
            onKeyDown={moveByKey}
            className="aria-selected:bg-ink aria-selected:text-cream min-h-11 flex-auto rounded-xl px-2 text-base leading-tight font-semibold"
          >
            {tabs[name]}
          </button>
        ))}
      </div>
      <div role="tabpanel" id={id} aria-labelledby={`${id}-${selected}`}>
        {children}
      </div>
    </>
  );
}
