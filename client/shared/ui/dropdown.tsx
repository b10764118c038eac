import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';

type Props = ComponentProps<'button'> & { trigger: ReactNode; isHeldOpen?: boolean };

export const DROPDOWN_ITEM = 'tap hover:bg-sand w-full gap-3 rounded-xl px-3 text-left aria-[current=page]:text-clay';

/** A button that discloses links or actions. Choosing one, Escape, or going elsewhere closes it. */
export function Dropdown({ trigger, isHeldOpen, children, ...button }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const container = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);

  function close(): void {
    opener.current?.focus({ preventScroll: true });
    setOpen(false);
  }

  useEffect(() => {
    if (!isOpen) return;
    const listeners = new AbortController();
    const closeIfOutside = ({ target }: Event): void => setOpen(container.current?.contains(target as Node) ?? false);
    document.addEventListener('pointerdown', closeIfOutside, listeners);
    document.addEventListener('focusin', closeIfOutside, listeners);
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && close(), listeners);
    return () => listeners.abort();
  }, [isOpen]);

  return (
    <div ref={container} className="relative">
      <button {...button} ref={opener} type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {trigger}
      </button>
      {(isOpen || isHeldOpen) && (
        <div
          onClick={close}
          className={`on-light border-line absolute top-full right-0 z-50 mt-2 w-max max-w-[min(20rem,80vw)] min-w-56 rounded-2xl border bg-white p-2 font-normal shadow-xl ${isHeldOpen ? '' : 'animate-[rise_.15s]'}`}
        >
          {children}
        </div>
      )}
    </div>
  );
}
