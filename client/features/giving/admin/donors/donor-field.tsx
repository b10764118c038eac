import { Check, UserPlus } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useDonorSearchQuery } from '#generated/donors.ts';
import { FieldFrame, type Labelled } from '#shared/forms/field-frame.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { useGivingTexts } from '../texts.ts';
import { choiceOf, onlyMatch, type DonorChoice, type NamedDonor } from './donor-choice.ts';
import { AddDonorDialog } from './donor-dialogs.tsx';

const SHORTEST_SEARCH = 2;

interface Props extends Bound<DonorChoice>, Labelled {
  placeholder?: string;
  /** In a dialog, where a floating list would be cut off. */
  isListInFlow?: boolean;
  /** Enter then moves on, instead of sending the form. */
  onDone?: () => void;
}

/** Type part of a name; arrows move, and Tab or Enter takes the marked person. The last choice adds a new one. */
export function DonorField({ name, value, onChange, placeholder, isListInFlow, onDone, ...frame }: Props): ReactNode {
  const t = useGivingTexts();
  const listId = useId();
  const [isTyping, setTyping] = useState(false);
  const [marked, mark] = useState(0);
  const [isAdding, setAdding] = useState(false);
  const search = value.typed;
  const isSought = !value.id && search.trim().length >= SHORTEST_SEARCH;
  const [{ data, operation, fetching }] = useDonorSearchQuery({ variables: { search }, pause: !isSought });
  const matches = data?.donorSearch ?? [];
  // Results for earlier text stay on screen, but the keyboard cannot choose from them.
  const isCurrent = isSought && Boolean(data) && !fetching && operation?.variables.search === search;
  const isOpen = isTyping && isSought && Boolean(data);

  function choose(donor: NamedDonor | undefined): void {
    setTyping(false);
    setAdding(!donor);
    if (donor) onChange(choiceOf(donor));
  }

  const leftBehind = isCurrent && !isTyping && !isAdding ? onlyMatch(matches, search) : undefined;
  const settle = useEffectEvent(choose);
  useEffect(() => leftBehind && settle(leftBehind), [leftBehind]);

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    const canChoose = isOpen && isCurrent;
    if (step && isSought) {
      event.preventDefault();
      setTyping(true);
      if (isOpen) mark((marked + step + matches.length + 1) % (matches.length + 1));
    }
    if (key === 'Escape' && isOpen) {
      event.preventDefault();
      setTyping(false);
    }
    if (key === 'Tab' && !event.shiftKey && canChoose && matches[marked]) choose(matches[marked]);
    if (key !== 'Enter' || !(isSought || onDone)) return;
    event.preventDefault();
    if (canChoose) choose(matches[marked]);
    if (!canChoose || matches[marked]) onDone?.();
  }

  const option = (index: number, content: ReactNode): ReactNode => (
    <li
      key={index}
      id={`${listId}-${index}`}
      role="option"
      aria-selected={index === marked}
      className="aria-selected:bg-sand hover:bg-cream min-h-11 cursor-pointer content-center rounded-lg px-3 py-1.5 leading-snug"
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => choose(matches[index])}
    >
      {content}
    </li>
  );

  return (
    <FieldFrame {...frame}>
      {(control) => (
        <div className="relative">
          <input
            {...{ ...control, name, placeholder, onKeyDown }}
            className="input pr-10"
            role="combobox"
            aria-autocomplete="list"
            aria-expanded={isOpen}
            aria-busy={isSought && !isCurrent}
            aria-controls={isOpen ? listId : undefined}
            aria-activedescendant={isOpen ? `${listId}-${marked}` : undefined}
            autoComplete="off"
            spellCheck={false}
            maxLength={200}
            data-first-focus={isListInFlow && !value.id ? '' : undefined}
            value={value.typed}
            onBlur={() => setTyping(false)}
            onChange={({ target }) => {
              onChange({ typed: target.value, id: null });
              setTyping(true);
              mark(0);
            }}
          />
          {value.id && <Check className="text-sage pointer-events-none absolute top-3.5 right-3 size-5" />}
          {isOpen && (
            <ul
              id={listId}
              role="listbox"
              aria-label={t('donor.matches')}
              className={`border-line mt-1 rounded-xl border bg-white p-1 ${isListInFlow ? '' : 'absolute inset-x-0 z-20 shadow-xl'}`}
            >
              {matches.map(({ name: fullName, address, email, isDeleted }, index) =>
                option(
                  index,
                  <>
                    <span className="block font-semibold">{fullName}</span>
                    <span className="text-soft block truncate text-sm">
                      {[isDeleted && t('donor.deleted'), address, email].filter(Boolean).join(' · ')}
                    </span>
                  </>,
                ),
              )}
              {option(
                matches.length,
                <span className="text-accent flex items-center gap-2 font-semibold">
                  <UserPlus className="size-5" /> {t('donor.addNamed', { name: search.trim() })}
                </span>,
              )}
            </ul>
          )}
          {isAdding &&
            createPortal(
              <AddDonorDialog typed={search} onAdded={choose} onClose={() => setAdding(false)} />,
              document.body,
            )}
        </div>
      )}
    </FieldFrame>
  );
}
