import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { ErrorBoundary } from '#shared/errors/error-boundary.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { ToastOutlet } from './toasts.tsx';

type ModalProps = Omit<ComponentProps<'dialog'>, 'onClose'> & { onClose: () => void };

/** Open for as long as it is rendered. The browser traps focus in it and gives focus back afterwards. */
export function Modal({ onClose, children, ...rest }: ModalProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-first-focus]')?.focus();
    return () => {
      element?.close();
      // What opened it may be gone, and the next Tab would start again from the menus.
      setTimeout(
        () =>
          document.activeElement === document.body &&
          document.getElementById('content')?.focus({ preventScroll: true }),
      );
    };
  }, []);
  return (
    <dialog
      {...rest}
      ref={dialog}
      onCancel={(event) => {
        // A cancelled file picker and a nested dialog send the same event.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      // A second Escape closes it whatever we say; the owner decides whether it stays.
      onClose={({ target, currentTarget }) =>
        target === currentTarget && !currentTarget.open && currentTarget.showModal()
      }
    >
      {children}
      <ToastOutlet />
    </dialog>
  );
}

interface DialogProps {
  title: string;
  onClose: () => void;
  isWide?: boolean;
  children: ReactNode;
}

export function Dialog({ title, onClose, isWide, children }: DialogProps): ReactNode {
  const t = useCommonTexts();
  const titleId = useId();
  return (
    <Modal
      aria-labelledby={titleId}
      onClose={onClose}
      className={`on-light bg-cream backdrop:bg-night/70 m-auto max-h-[calc(100dvh-16px)] w-[calc(100vw-16px)] animate-[rise_.2s] overflow-y-auto rounded-3xl p-5 text-left shadow-2xl sm:p-8 ${isWide ? 'max-w-3xl' : 'max-w-lg'}`}
    >
      <div className="mb-4 flex items-start justify-between gap-3">
        <h2 id={titleId} className="pt-1.5 text-2xl">
          {title}
        </h2>
        <button type="button" className="icon-button -mr-2" aria-label={t('close')} onClick={onClose}>
          <X />
        </button>
      </div>
      <ErrorBoundary level="component">{children}</ErrorBoundary>
    </Modal>
  );
}
