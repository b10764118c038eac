import express from 'express';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readConfig } from '#platform/config.ts';
import { readEmails, readPhones, readYesOrNo } from '#platform/files/spreadsheet/values.ts';
import { networkOf } from '#platform/http/network.ts';
import * as read from '#platform/input.ts';
import { scrub } from '#platform/logging/scrub.ts';
import { centsIn } from '#platform/money/dollars.ts';
import { PlainError } from '#platform/plain-error.ts';
import { formattedHtml } from '#platform/text/formatted-text.ts';
import { acceptedLanguage } from '#platform/text/locale.ts';
import { htmlWithPassageLinks } from '#server/modules/bible/references/links.ts';
import { parsePassage } from '#server/modules/bible/references/parse.ts';
import { verseText } from '#server/modules/bible/sword/osis-text.ts';
import { readSettings } from '#server/modules/bible/sword/settings.ts';
import * as gifts from '#server/modules/gift-import/values.ts';
import { asUsername, initialsOf } from '#server/modules/identity/names.ts';
import { streamLink, videoLink } from '#server/modules/media/video-links.ts';
import { splitFullName } from '#server/modules/people-transfer/reading/full-name.ts';
import * as people from '#server/modules/people-transfer/reading/person-values.ts';
import { splitName } from '#server/modules/people/names.ts';
import { languageOf } from '#server/modules/prayer/language-of.ts';
import { songLink } from '#server/modules/site/song-links.ts';
import { taxRate } from '#server/modules/store/pricing.ts';
import { readKeyword } from '#server/modules/texting/keywords.ts';
import { runs, textsLike, valueOrRefusal } from '../../support/fuzz.ts';

const TODAY = '2026-12-25';
const MONEY = ['$1,234.50', '(5.00)', '1.234,56 USD', '-20'];
const DATES = [
  '03/01/2018',
  '03/01/1948',
  '4 de julio de 1950',
  'Dec 25, 26',
  '2020-01-05T10:00:00Z',
  '43831',
  '--07-04',
];
const NAMES = ['Rev. José de la Cruz Jr.', 'Muñoz, Rosa María', 'John & Mary "Molly" Smith (Sr.)'];
const VIDEOS = ['https://youtu.be/dQw4w9WgXcQ?t=1m5s', '<iframe src="https://player.vimeo.com/video/76979871?h=ab">'];
const FORMATTED = [
  '**See** John 3:16-18 and [1 Juan 4:8](https://example.org "t")',
  '> - `a` www.example.org',
  '[a](javascript:b)',
];

const isText = (value) => typeof value === 'string';
const isLanguage = (value) => ['en', 'es'].includes(value);
const isOneOf = (pattern) => (value) => isText(value) && pattern.test(value);
const isDay = (value) => new Date(value.replace(/^-/, '2000')).toISOString().includes(value.replace(/^-/, '2000'));
const areTexts = (value) => Object.values(value).every(isText);
const isName = ({ firstName, lastName }) => isText(firstName) && isText(lastName);
const isSafeHtml = (html) =>
  !/<(?!\/?(p|br|a|em|strong|s|code|pre|blockquote|[ou]l|li|h\d|hr)\b)|href="javascript:/i.test(html);
const ignore = () => undefined;

/** Each parser, examples of what it reads, the longest text that can reach it, and what any value of it must be. */
const PARSERS = {
  'typed money': [centsIn, MONEY, 50_000, Number.isSafeInteger],
  'a tax rate': [taxRate, ['8.35%', '7,975'], 50_000, Number.isInteger],
  'a day': [read.day, ['2028-02-29'], 50_000, isDay],
  'a time': [read.clockTime, ['7:00 p. m.', '19:00'], 50_000, isOneOf(/^([01]\d|2[0-3]):[0-5]\d$/)],
  'an email address': [read.emailAddress, ['Ana.Vega+a@example.org'], 50_000, isOneOf(/^[^\s@<>,]+@[\w.-]+$/)],
  'a phone number': [read.phoneNumber, ['(559) 555-0123 x4', '+52 55 1234 5678'], 50_000, isOneOf(/^\+\d+$/)],
  'a web link': [read.webLink, ['https://example.org:8/a?b#c', 'example.org'], 2000, isOneOf(/^https?:\/\/\S+$/)],
  paragraphs: [read.paragraphs(20_000), NAMES, 50_000, (text) => text.isWellFormed() && !text.includes('\0')],
  'a video link': [videoLink, VIDEOS, 2000, isOneOf(/^https:\/\/\S+$/)],
  'a stream link': [streamLink, [...VIDEOS, 'facebook.com/church/videos/123'], 2000, isOneOf(/^https:\/\/\S+$/)],
  'a song link': [songLink('spotify'), ['spotify:track:4uLU6hMCjMI75M1A2tKUQC'], 2000, isOneOf(/^https:\/\/open\./)],
  'a texted keyword': [readKeyword, ['¡Hogar!', 'STOP ALL', 'ayuda'], 1600, ({ language }) => isLanguage(language)],
  'a Bible reference': [parsePassage, ['1ra de Juan 3:16-4:2, 7', 'Ps 23; Jude 3ff'], 200, isOneOf(/^\w+\.\d|^\w+/)],
  'formatted text': [formattedHtml, FORMATTED, 20_000, isSafeHtml],
  'text with references': [(text) => htmlWithPassageLinks(text, 'es'), FORMATTED, 20_000, isSafeHtml],
  "a prayer's language": [languageOf, ['Por favor oren por mi madre', 'Pray for us'], 3000, isLanguage],
  "an account's name": [splitName, NAMES, 120, isName],
  initials: [initialsOf, NAMES, 120, isText],
  'a username': [asUsername, NAMES, 120, isText],
  "a sheet's name": [splitFullName, NAMES, 2000, isName],
  "a sheet's birthday": [(text) => people.readBirthday(text, 'dayFirst', TODAY, ignore), DATES, 2000, isDay],
  "a sheet's status": [people.readStatus, ['Member', 'Visitante'], 2000, isText],
  "a sheet's language": [people.readLanguage, ['Español', 'en-US'], 2000, isLanguage],
  "a sheet's tags": [people.readTags, ['choir; usher, coro'], 2000, areTexts],
  "a sheet's postal code": [(text) => people.readPostalCode(text, 'MA'), ['1970', '93701-1234'], 2000, isText],
  "a sheet's emails": [readEmails, ['Ana <ana@example.org>; mailto:b@example.org'], 2000, areTexts],
  "a sheet's phones": [readPhones, ['559.555.0112 (cell) / 5.595550111E9'], 2000, areTexts],
  "a sheet's yes or no": [readYesOrNo, ['Sí', 'FALSE'], 2000, (value) => typeof value === 'boolean'],
  "a gift's amount": [gifts.readAmount, MONEY, 2000, Number.isSafeInteger],
  "a gift's day": [(text) => gifts.readGiftDay(text, 'monthFirst', TODAY, ignore), DATES, 2000, isDay],
  "a gift's method": [(text) => gifts.readMethod(text, ignore), ['Check #12', 'Efectivo'], 2000, isText],
  "a gift's funds": [
    (text) => gifts.readSplit(text, 10_000),
    ['General ($60.00), Missions ($40.00)', 'General: 60; Misiones: 40'],
    2000,
    (shares) => shares.every(({ cents }) => Number.isSafeInteger(cents)),
  ],
  "a SWORD module's settings": [
    (text) => readSettings(Buffer.from(text)),
    [
      '[KJV]\nDataPath=./kjv/\nModDrv=zText\nSourceType=OSIS\nCompressType=ZIP\nEncoding=UTF-8\nLang=en\nAbout=a\\\nb\nVersification=KJV',
    ],
    200_000,
    ({ lengthBytes }) => Number.isInteger(lengthBytes),
  ],
  "a SWORD module's verse": [
    (text) => verseText(text, 'en'),
    ['<title type="psalm">Of David</title><w lemma="a">The</w> <note>x</note>&amp;&#233;&#x1F600;<q who="Jesus"/>'],
    20_000,
    ({ text }) => text.isWellFormed() && !text.includes('\0'),
  ],
  'Accept-Language': [acceptedLanguage, ['es-MX,es;q=0.9, en; q=0.8,*'], 16_000, isLanguage],
  'a forwarded address': [
    (ip) => networkOf({ requestInfo: { ip } }),
    ['2001:db8::1', '1:2:3:4:5:6:7::', '::ffff:1.2.3.4'],
    100,
    isText,
  ],
  "an error's words": [scrub, ['Key "a" of postgres://u:p@h/d?x=1 ana@example.org +15595550123'], 50_000, isText],
};

test.each(Object.keys(PARSERS))('%s: any text gives a sound value, nothing, or a clear refusal', async (name) => {
  const [parse, examples, longest, isSound] = PARSERS[name];
  expect(await parse(examples[0])).toSatisfy(isSound);
  const property = fc.property(textsLike(examples, longest), async (text) => {
    const value = await valueOrRefusal(() => parse(text));
    if (value !== undefined && value !== null) expect(value).toSatisfy(isSound);
  });
  await fc.assert(property, runs(100));
});

test.each(
  Object.entries({
    PORT: '3000',
    HOST: '::1',
    PUBLIC_URL: 'https://church.example.org:8443/',
    DATA_DIR: './data',
    DATABASE_URL: 'postgres://user:password@host:5432/database',
    SMTP_URL: 'smtps://user:password@mail.example.org:465',
    CORS_ORIGINS: 'https://a.example.org, http://b.example.org:81',
    TRUST_PROXY: 'loopback, 10.0.0.0/8',
    TEXT_COUNTRIES: 'US,MX',
    NIGHTLY_BACKUPS: '7',
  }),
)('any %s is taken, or refused in a sentence that names it', async (name, example) => {
  const property = fc.property(textsLike([example], 1000), (value) => {
    try {
      const { publicUrl, trustProxy } = readConfig({ [name]: value });
      expect(publicUrl).toMatch(/^https?:\/\//);
      express().set('trust proxy', trustProxy);
    } catch (error) {
      if (!(error instanceof PlainError)) throw error;
      expect(error.message).toContain(`${name} must be`);
    }
  });
  await fc.assert(property, runs(100));
});
