import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useEffect, useId, type ReactNode } from 'react';
import { useCommonTexts } from '#shared/texts.ts';
import { watchedValue } from '#shared/watched-value.ts';

const VISIBLE_MS = { normal: 6000, destructive: 12_000 };

export interface Toast {
  title: string;
  description?: string;
  tone?: keyof typeof VISIBLE_MS;
}

// Not in a context: a change to one discards the server's HTML of every part whose code is still on its way.
const [useCurrent, setCurrent] = watchedValue<Toast | undefined>(undefined);
const [useTopOutlet, setTopOutlet] = watchedValue<string | undefined>(undefined);
let outlets: string[] = [];
let hasMovedOn = false;
let timer: ReturnType<typeof setTimeout> | undefined;

function moveOn(): void {
  hasMovedOn = true;
}

function dismiss(): void {
  clearTimeout(timer);
  setCurrent(undefined);
}

export function showToast(toast: Toast): void {
  clearTimeout(timer);
  timer = setTimeout(dismiss, VISIBLE_MS[toast.tone ?? 'normal']);
  hasMovedOn = false;
  addEventListener('click', moveOn, { capture: true, once: true });
  setCurrent(toast);
}

/** Returns what removes it again. */
function addOutlet(id: string): () => void {
  // A toast about an earlier step would cover the controls of a dialog that was opened since.
  if (hasMovedOn) dismiss();
  outlets.push(id);
  setTopOutlet(id);
  return (): void => {
    outlets = outlets.filter((each) => each !== id);
    setTopOutlet(outlets.at(-1));
  };
}

function ToastCard({ toast, onDismiss }: { toast: Toast; onDismiss: () => void }): ReactNode {
  const t = useCommonTexts();
  const isFailure = toast.tone === 'destructive';
  const Icon = isFailure ? CircleAlert : CircleCheck;
  return (
    <div
      data-tone={toast.tone ?? 'normal'}
      className={`on-ink flex max-w-md animate-[rise_.2s] items-start gap-3 rounded-2xl py-1.5 pr-1.5 pl-4 text-base shadow-2xl ring-1 ring-white/25 ${isFailure ? 'bg-danger' : 'bg-sage'}`}
    >
      <Icon className="mt-3 size-5" />
      <div className="py-2.5">
        <p className="font-semibold">{toast.title}</p>
        {toast.description && <p>{toast.description}</p>}
      </div>
      <button type="button" className="icon-button pointer-events-auto" aria-label={t('dismiss')} onClick={onDismiss}>
        <X className="size-5" />
      </button>
    </div>
  );
}

/** An open dialog makes the page behind it inert, so toasts appear in the topmost outlet. */
export function ToastOutlet(): ReactNode {
  const current = useCurrent();
  const topOutlet = useTopOutlet();
  const id = useId();
  useEffect(() => addOutlet(id), [id]);
  return (
    <div
      role="status"
      className="pointer-events-none fixed inset-x-3 top-(--toast-top,5rem) z-[1100] flex justify-center"
    >
      {current && topOutlet === id && <ToastCard toast={current} onDismiss={dismiss} />}
    </div>
  );
}
