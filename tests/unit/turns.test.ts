import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inTurn } from '#platform/files/turns.ts';

const actor = (kind, name) => ({ kind, name, accountId: name, scopes: [] });

/** The order in which the callers' files are read, each of them alone. */
async function orderOf(callers) {
  const steps = [];
  const read = (caller) =>
    inTurn(caller, async () => {
      steps.push(caller.name);
      await setImmediate();
      expect(steps.at(-1)).toBe(caller.name);
    });
  await Promise.all(callers.map(read));
  return steps.join('');
}

test("one member's many files do not keep another's waiting", async () => {
  const [a, b] = [actor('member', 'a'), actor('member', 'b')];
  expect(await orderOf([a, a, a, a, b])).toBe('abaaa');
});

test('staff wait for one member at most', async () => {
  const members = [...'abcd'].map((name) => actor('member', name));
  expect((await orderOf([...members, actor('admin', 'S')])).indexOf('S')).toBeLessThan(2);
});

test('past 100 waiting members the next is refused, and staff are not', async () => {
  const { promise: held, resolve: release } = Promise.withResolvers();
  const waiting = Array.from({ length: 101 }, (_, n) => inTurn(actor('member', `${n}`), () => held));
  await setImmediate();
  await expect(inTurn(actor('member', 'late'), async () => 1)).rejects.toThrow('TOO_MANY_FILES_WAITING');
  const staff = inTurn(actor('admin', 'S'), async () => 'read');
  release();
  expect((await Promise.all([staff, ...waiting]))[0]).toBe('read');
});

test('a failure does not stop the queue', async () => {
  const caller = actor('member', 'a');
  await expect(inTurn(caller, () => Promise.reject(new Error('damaged')))).rejects.toThrow('damaged');
  expect(await orderOf([caller])).toBe('a');
});
