// The reader's box, on a new site that installs the three Bibles from BIBLE_PACKAGES or their usual source.
import { setTimeout as pause } from 'node:timers/promises';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { ask } from './support/api.ts';
import { isShort, percentile, report, runPart, timed } from './support/part.ts';
import { startSite } from './support/programs.ts';

const ROUNDS = isShort ? 5 : 20;
const TYPED = [
  ['KJV', 'Jn 3:16'],
  ['RV1909', 'Salmo 119'],
  ['KJV', 'good shepherd'],
  ['RV1909', 'corazon'],
  ['WEB', 'love one another'],
  ['KJV', 'the'],
  ['RV1909', 'y de la'],
  ['KJV', 'misericordia'],
];
const LOOKUP = `query ($text: String!, $translation: String) { bibleLookup(text: $text, translation: $translation) {
  chapter { rows(withParallel: true) { verses { number text anchor } parallel { number text } } }
  matches(first: 20) { totalCount nodes { text passage { name } } } } }`;

await runPart(async (teardown) => {
  const { BIBLE_PACKAGES } = process.env;
  const site = await startSite(teardown, { DATA_DIR: scratchFolder(teardown), BIBLE_PACKAGES });
  // Any token, even one that names nobody, keeps a request out of the guest cache.
  const uncached = (query, variables?) => timed(() => ask(site, 'nobody', query, variables));

  const [start, waits] = [performance.now(), []];
  for (let count = 0; count < 3; await pause(100)) {
    if (BIBLE_PACKAGES === 'off' || site.output().includes('not all installed'))
      throw new Error('Set BIBLE_PACKAGES to a folder with the three modules.');
    const { result, ms } = await uncached('{ bibleTranslations { code } }');
    waits.push(ms);
    count = result.length;
  }
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  report('Installing', `${seconds} s; slowest answer meanwhile ${percentile(waits, 1).toFixed(0)} ms`);

  for (const [translation, text] of TYPED) {
    const { chapter, matches } = (await uncached(LOOKUP, { text, translation })).result;
    const times = [];
    while (times.length < ROUNDS) times.push((await uncached(LOOKUP, { text, translation })).ms);
    const [median, p95] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(0));
    const verses = chapter?.rows.length ?? matches.totalCount;
    report(`${translation} "${text}"`, `median ${median} ms, p95 ${p95} ms, ${verses} verses`);
  }
});
