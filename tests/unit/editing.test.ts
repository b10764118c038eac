import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayAt, instantOf } from '#platform/time/wall-clock.ts';
import { wallClock } from '#shared/format.ts';
import { linked, prefixed, wrapped } from '#shared/forms/formatting.ts';
import { changedFields, mergeEdits } from '#shared/forms/merge-edits.ts';

test('two edits merge field by field, and a list or an upload stays whole', () => {
  const opened = { title: { en: 'a', es: 'b' }, times: [1, 2], film: { id: 1, poster: 1 } };
  const mine = { title: { en: 'mine', es: 'b' }, times: [1, 2, 3], film: { id: 1, poster: 2 } };
  const theirs = { title: { en: 'theirs', es: 'suyo' }, times: [2], film: { id: 9, poster: 9 } };
  expect(mergeEdits(opened, mine, theirs)).toEqual({ ...mine, title: { en: 'mine', es: 'suyo' } });
  expect(mergeEdits(opened, opened, theirs)).toEqual(theirs);
  expect(changedFields(opened, mine)).toEqual(['title.en', 'times', 'film']);
});

test('formatting marks go around words, not their spaces, and come off again', () => {
  const bold = wrapped({ text: 'a word here', start: 2, end: 7 }, '**', '**', 'text');
  expect(bold).toEqual({ text: 'a **word** here', start: 4, end: 8 });
  expect(wrapped(bold, '**', '**', 'text').text).toBe('a word here');
  expect(linked({ text: 'See ', start: 4, end: 4 }, 'text')).toEqual({
    text: 'See [text](https://)',
    start: 11,
    end: 19,
  });
  const list = prefixed({ text: 'one\ntwo\nthree', start: 1, end: 8 }, '- ');
  expect(list.text).toBe('- one\n- two\nthree');
  expect(prefixed({ ...list, start: 0 }, '- ').text).toBe('one\ntwo\nthree');
});

test("a scheduled time that the form shows is read back as the same time on the church's clock", async () => {
  const zones = fc.constantFrom('America/Los_Angeles', 'America/Phoenix', 'Pacific/Honolulu', 'Australia/Lord_Howe');
  const instants = fc.date({ min: new Date('2027-01-01'), max: new Date('2037-01-01'), noInvalidDate: true });
  const check = (instant, zone) => {
    const shown = wallClock(instant.getTime(), zone);
    const [day, time] = shown.split('T');
    expect([dayAt(instant, zone), wallClock(instantOf(day, time, zone).getTime(), zone)]).toEqual([day, shown]);
  };
  await fc.assert(fc.property(instants, zones, check), { seed: 3 });
});
