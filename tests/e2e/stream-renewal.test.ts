import { test } from 'vitest';
import { expect, startBrowser, visit } from '../support/browser.ts';
import { travel } from '../support/clock.ts';
import { startTopic } from '../support/discussions.ts';
import { startSite } from '../support/site.ts';

const site = await startSite();
const openPage = await startBrowser(site.url);

test('a page left open past its token renews it, catches up and goes on listening', async () => {
  const page = await openPage({ as: await site.as('member') });
  const memberStream = (isWanted) =>
    page.waitForResponse(
      (response) => response.request().postData()?.includes('discussionChanged') && isWanted(tokenOf(response)),
    );
  const tokenOf = (response) => response.request().headers().authorization;
  const opening = memberStream(Boolean);
  await visit(page, '/community/discussions');
  const firstToken = tokenOf(await opening);

  // Only the server's clock moves, so the page learns of the expiry from the stream alone.
  travel({ minutes: 16 });
  const reopening = memberStream((token) => token && token !== firstToken);
  const writer = await site.as('member');
  await startTopic(writer, 'Sent as the token ran out');
  await reopening;
  await expect(page.getByRole('link', { name: /Sent as the token ran out/ })).toBeVisible();
  await startTopic(writer, 'Sent afterwards');
  await expect(page.getByRole('link', { name: /Sent afterwards/ })).toBeVisible();
});
