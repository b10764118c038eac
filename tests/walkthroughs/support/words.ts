import { adminRoutes } from '#client/app/admin/admin-routes.ts';

const tables = import.meta.glob('../../../client/**/locales/*.json', { eager: true, import: 'default' });

const pairsOf = (en, es) =>
  typeof en === 'string' ? [{ en, es }] : Object.keys(en).flatMap((key) => pairsOf(en[key], es[key]));

/** Every text of the client, in both languages. */
const PAIRS = [
  ...Object.keys(tables)
    .filter((path) => path.endsWith('en.json'))
    .flatMap((path) => pairsOf(tables[path], tables[path.replace(/en\.json$/, 'es.json')])),
  ...adminRoutes.flatMap(({ label, tab }) => (tab ? [label, tab] : [label])),
];

const PLACE = /\\\{\\\{(\w+)\\\}\\\}/g;
const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\/]/g, '\\$&').replace(/\s/g, '\\s');

const TEMPLATES = PAIRS.map(({ en, es }) => ({
  names: [...escaped(en).matchAll(PLACE)].map(([, name]) => name),
  shape: new RegExp(`^${escaped(en).replace(PLACE, '(.+)')}$`),
  es,
}));

/** All that the English may be in Spanish, since one word can have several translations. A name stays as it is. */
function inSpanish(english) {
  const found = TEMPLATES.flatMap(({ names, shape, es }) => {
    const values = shape.exec(english)?.slice(1);
    if (!values || values.includes(english)) return [];
    return escaped(es).replace(PLACE, (_, name) => inSpanish(values[names.indexOf(name)] ?? '…'));
  });
  const isListed = PAIRS.some(({ en }) => en === english);
  return `(?:${[...new Set(isListed ? found : [...found, escaped(english)])].join('|')})`;
}

/**
 * The source of a pattern for some words in a language. They are the client's English, with … for whatever stands
 * there, or `{ en, es }` for what the server or the church wrote.
 */
export function wording(words, language) {
  if (typeof words !== 'string') return escaped(words[language]).replaceAll('…', '.*');
  const [, before, core, after] = /^(… )?(.*?)( …)?$/s.exec(words);
  const translate = (text) => (language === 'es' ? inSpanish(text) : escaped(text));
  const around = `${before ? '.*' : ''}${translate(core)}${after ? '.*' : ''}`;
  return (before || after ? `(?:${around}|${translate(words)})` : around).replaceAll('…', '.*');
}

const textsIn = (language) => new Set(PAIRS.map((pair) => pair[language]));
const TEXTS = { en: textsIn('en'), es: textsIn('es') };

/** A language goes by its own name, and the others are tags and batches that the demo's office named. */
const IN_ANY_LANGUAGE = ['English', 'Español', 'Cocina', 'Oración', 'Sunday offering'];

export const otherThan = (language) => (language === 'en' ? 'es' : 'en');

/** A text of the other language, a key in place of its text, or a value that was never filled in. */
export const isUntranslated = (text, language) =>
  (TEXTS[otherThan(language)].has(text) && !TEXTS[language].has(text) && !IN_ANY_LANGUAGE.includes(text)) ||
  /\{\{|\bundefined\b|\bNaN\b|\[object |^[a-z]+(\.[a-z]+)*\.[a-z]+[A-Z]\w*$/.test(text);
