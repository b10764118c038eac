import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readKeyword } from '#server/modules/texting/keywords.ts';

const KEYWORDS = [
  ['HOME', 'join', 'en'],
  ...['HOGAR', 'CASA'].map((word) => [word, 'join', 'es']),
  ...['STOP', 'STOPALL', 'UNSUBSCRIBE', 'CANCEL', 'END', 'QUIT', 'REVOKE', 'OPTOUT'].map((word) => [
    word,
    'stop',
    'en',
  ]),
  ...['ALTO', 'PARAR', 'BAJA', 'CANCELAR'].map((word) => [word, 'stop', 'es']),
  ...['START', 'UNSTOP'].map((word) => [word, 'start', 'en']),
  ...['HELP', 'INFO'].map((word) => [word, 'help', 'en']),
  ['AYUDA', 'help', 'es'],
];

const keyword = fc.constantFrom(...KEYWORDS);
const stray = fc.string({ unit: fc.constantFrom(...' \n\t\u00a0\u200b.,!¡?¿"“”\'*-…™ℹ🙏🏠', '❤️', '👍🏽') });
const otherWord = fc.constantFrom('please', 'my', 'going', 'por favor', 'en', 'mañana', '2', '谢谢');

test('case and stray punctuation never change what a keyword means', async () => {
  const inAnyCase = keyword.chain(([word, ...meaning]) =>
    fc.tuple(fc.mixedCase(fc.constant(word)), fc.constant(meaning)),
  );
  await fc.assert(
    fc.property(inAnyCase, stray, stray, ([word, [intent, language]], before, after) => {
      expect(readKeyword(before + word + after)).toMatchObject({ intent, language });
    }),
  );
});

test('a keyword beside another word is a message for a person', async () => {
  await fc.assert(
    fc.property(keyword, otherWord, stray, ([word], other, between) => {
      expect(readKeyword(`${word} ${between}${other}`)).toBeUndefined();
      expect(readKeyword(`${other} ${between}${word}`)).toBeUndefined();
    }),
  );
});

test("Twilio's own verdict holds for any text at all", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.constantFrom('STOP', 'START', 'HELP'), (body, verdict) => {
      expect(readKeyword(body, verdict)).toMatchObject({ intent: verdict.toLowerCase(), isAnsweredByTwilio: true });
    }),
  );
});

test.each([
  ['stop all', { intent: 'stop', isAnsweredByTwilio: false }],
  ['Opt-out', { intent: 'stop', isAnsweredByTwilio: false }],
  [' Stop\n', { intent: 'stop', isAnsweredByTwilio: true }],
  ['HELP', { intent: 'help', isAnsweredByTwilio: true }],
  ['help?', { intent: 'help', isAnsweredByTwilio: false }],
  ['¡Ayúda!', { intent: 'help', language: 'es', isAnsweredByTwilio: false }],
  ['ＨＯＭＥ', { intent: 'join', isAnsweredByTwilio: false }],
])('%j', (body, meaning) => expect(readKeyword(body)).toMatchObject(meaning));

test.each(['', '...', 'homes', 'casado', 'constructor'])('%j is no keyword', (body) => {
  expect(readKeyword(body)).toBeUndefined();
});
