import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { expect, startBrowser, visit } from '../support/browser.ts';
import { fileTeardown, startSite } from '../support/site.ts';

const teardown = fileTeardown();
const site = await startSite({ teardown });
const openPage = await startBrowser(site.url);

test('a browser that is still sending shows the early refusal', async () => {
  const path = join(scratchFolder(teardown), 'foto.jpg');
  writeFileSync(path, '');
  truncateSync(path, 60 * 1024 * 1024);
  const page = await openPage({ as: await site.as('member', { language: 'es' }) });
  await visit(page, '/settings?lng=es');
  await page.locator('input[type=file]').setInputFiles(path);
  await expect(page.getByText('«foto.jpg» pesa más de 30 MB.')).toBeVisible();
});
