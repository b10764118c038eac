import { useEffect, useState } from 'react';
import { NavigationType, UNSAFE_createBrowserHistory as createBrowserHistory, type To } from 'react-router-dom';

type History = ReturnType<typeof createBrowserHistory>;
type Move = () => void;

const guards: ((move: Move) => void)[] = [];

export const hasUnsavedWork = (): boolean => guards.length > 0;

/** For a way out that is no navigation, such as signing out: it too asks first if there is unsaved work. */
export const confirmLeaving = (move: Move): void => (guards.at(-1) ?? move)(move);

/**
 * The browser's history, with moves to another page held while a guard is on screen.
 * The router's own `useBlocker` needs its data router, which would add 16 kB to every page (docs/decisions.md).
 */
export function guardedHistory(): History {
  const history = createBrowserHistory({ v5Compat: true });
  let shown = history.location.pathname;
  let expected: 'return' | 'permitted' | undefined;

  function isHeld(to: To, move: Move): boolean {
    const guard = history.encodeLocation(to).pathname === shown ? undefined : guards.at(-1);
    guard?.(move);
    return guard !== undefined;
  }

  const guarded =
    (method: 'push' | 'replace') =>
    (to: To, state: unknown): void => {
      const move = (): void => history[method](to, state);
      if (!isHeld(to, move)) move();
    };

  const listen: History['listen'] = (notify) =>
    history.listen((update) => {
      const { action, location, delta } = update;
      const reason = expected;
      expected = undefined;
      if (reason === 'return') return;
      function go(why: typeof expected, steps: number): void {
        expected = why;
        history.go(steps);
      }
      // Back and Forward cannot be refused, only taken back.
      if (action === NavigationType.Pop && delta && !reason && isHeld(location, () => go('permitted', delta))) {
        return go('return', -delta);
      }
      shown = location.pathname;
      notify(update);
    });

  return { ...history, listen, push: guarded('push'), replace: guarded('replace') };
}

/**
 * Blocks navigation to another page, and returns `leave` and `stay` while one is blocked. Only the newest guard is
 * asked.
 */
export function useLeaveGuard(): { leave: () => void; stay: () => void } | undefined {
  const [held, setHeld] = useState<{ move: Move }>();
  useEffect(() => {
    const guard = (move: Move): void => setHeld({ move });
    guards.push(guard);
    return () => void guards.splice(guards.indexOf(guard), 1);
  }, []);
  const stay = (): void => setHeld(undefined);
  function leave(): void {
    stay();
    held?.move();
  }
  return held && { leave, stay };
}
