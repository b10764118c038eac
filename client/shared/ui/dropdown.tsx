import { useId, useState, type ComponentProps, type FocusEvent, type ReactNode } from 'react';

type Props = ComponentProps<'button'> & { trigger: ReactNode; isHeldOpen?: boolean };

export const DROPDOWN_ITEM = 'tap hover:bg-sand w-full gap-3 rounded-xl px-3 text-left aria-[current=page]:text-clay';

const PANEL =
  'on-light border-line w-max max-w-[min(20rem,80vw)] min-w-56 rounded-2xl border bg-white p-2 font-normal shadow-xl';

/** The browser closes a popover on Escape and on a press elsewhere, but not when Tab leaves it. */
function closeIfLeft({ currentTarget, relatedTarget }: FocusEvent): void {
  if (relatedTarget && !currentTarget.contains(relatedTarget))
    currentTarget.querySelector<HTMLElement>(':popover-open')?.hidePopover();
}

/** A button that discloses links or actions. Choosing one, Escape, or going elsewhere closes it. */
export function Dropdown({ trigger, isHeldOpen, children, ...button }: Props): ReactNode {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="relative" onBlur={closeIfLeft}>
      <button {...button} type="button" popoverTarget={id} aria-expanded={isOpen}>
        {trigger}
      </button>
      <div
        id={id}
        popover="auto"
        onBeforeToggle={({ newState }) => setOpen(newState === 'open')}
        onClick={({ currentTarget }) => currentTarget.hidePopover()}
        className={`${PANEL} dropdown animate-[rise_.15s] empty:hidden`}
      >
        {isOpen && children}
      </div>
      {/* Not a popover, which would cover the tour that points at it. */}
      {isHeldOpen && <div className={`${PANEL} absolute top-full right-0 z-50 mt-2`}>{children}</div>}
    </div>
  );
}
