/** What Chromium logs of a request that a test has cut off. */
export const CUT_OFF = /net::ERR_(FAILED|INTERNET_DISCONNECTED)|status of 409/;

/** The next request whose text matches reaches the server, but its answer never comes back. */
export async function loseNextAnswer(page, pattern) {
  let isLost = false;
  await page.route(/graphql\?/, async (route) => {
    if (isLost || !pattern.test(route.request().postData() ?? '')) return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}

/** Fails the API's matching requests, without the browser knowing itself offline. Returns what ends that. */
export async function cutOff(page, pattern = /./) {
  let isCut = true;
  await page.route(/graphql\?/, (route) =>
    isCut && pattern.test(route.request().postData() ?? '') ? route.abort() : route.fallback(),
  );
  return () => void (isCut = false);
}
