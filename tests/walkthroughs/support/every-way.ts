import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Teardown } from '#platform/teardown.ts';
import { startBrowser } from '../../support/browser.ts';
import { Walk } from './walk.ts';

const LONG = 900_000;

const BY_POINTER = ['en', 'es'].flatMap((language) => [
  { width: 360, language, input: 'touch' },
  { width: 1280, language, input: 'mouse' },
]);

/** Goes through the chapters in order on a new site, once for each width and language and once more by keyboard. */
export async function walkEveryWay(kind, startSite, chapters, byKeyboard) {
  const openPage = await startBrowser();
  for (const way of [...BY_POINTER, { ...byKeyboard, input: 'keyboard' }]) {
    const name = `${kind}-${way.width}-${way.language}-${way.input}`;
    describe(name, () => {
      const teardown = new Teardown();
      let walk;
      beforeAll(async () => {
        walk = new Walk(await startSite(teardown), way, openPage, `test-results/walkthroughs/${name}`);
      }, LONG);
      afterAll(() => teardown.run());

      for (const [title, chapter] of chapters) {
        test(title, { timeout: LONG }, async () => {
          await chapter(walk).catch((error) => walk.leave(true).then(() => Promise.reject(error)));
          await walk.leave();
        });
      }

      test('the site logged no warning or error', async () => {
        const { stdout, stderr } = await walk.site.stop();
        expect(`${stdout}${stderr}`.split('\n').filter((line) => /warn|error/i.test(line))).toEqual([]);
      });
    });
  }
}
