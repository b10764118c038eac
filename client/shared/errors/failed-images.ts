function log({ currentSrc, src }: HTMLImageElement): void {
  console.warn('Failed to load image', currentSrc || src);
}

/** Covers every picture, those of the server's HTML too, which may have failed before any script ran. */
export function logFailedImages(): void {
  for (const image of document.images) if (image.complete && image.naturalWidth === 0) log(image);
  document.addEventListener('error', ({ target }) => target instanceof HTMLImageElement && log(target), {
    capture: true,
  });
}
