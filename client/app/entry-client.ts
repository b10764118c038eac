// The server's HTML is readable without scripts, so on a slow line its styles, fonts and first picture go first.

/** The longest wait for a first paint, which never comes in a hidden tab or on an empty page. */
const PAINT_TIMEOUT_MS = 300;

function firstPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, PAINT_TIMEOUT_MS);
    new PerformanceObserver((paints) => {
      if (paints.getEntriesByName('first-contentful-paint').length > 0) resolve(undefined);
    }).observe({ type: 'paint', buffered: true });
  });
}

async function start(): Promise<void> {
  // The browser offers installation once, and often before the rest has arrived.
  let installOffer: Event | undefined;
  addEventListener('beforeinstallprompt', (event) => (installOffer = event).preventDefault(), { once: true });
  await firstPaint();
  document.head.append(document.querySelector<HTMLTemplateElement>('#page-scripts')?.content ?? '');
  const { hydrate } = await import('./hydrate.tsx');
  await hydrate(installOffer);
}

// No top-level await: other chunks import from this one, and would wait for it forever.
void start();
