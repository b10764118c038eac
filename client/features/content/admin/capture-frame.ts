const WIDEST = 1600;
const PATIENCE_MS = 30_000;

/** The frame that a film shows now, as a JPEG. Undefined while it has none. */
export async function captureFrame(film: HTMLVideoElement): Promise<File | undefined> {
  if (film.readyState < film.HAVE_CURRENT_DATA || !film.videoWidth) return undefined;
  const canvas = document.createElement('canvas');
  canvas.width = Math.min(film.videoWidth, WIDEST);
  canvas.height = Math.round((film.videoHeight * canvas.width) / film.videoWidth);
  canvas.getContext('2d')?.drawImage(film, 0, 0, canvas.width, canvas.height);
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.9));
  return picture ? new File([picture], 'poster.jpg', { type: picture.type }) : undefined;
}

/** A frame from just after the start, since many films open on black. Undefined if this browser cannot play it. */
export async function captureOpening(url: string): Promise<File | undefined> {
  const film = Object.assign(document.createElement('video'), { muted: true, playsInline: true, preload: 'auto' });
  await new Promise((resolve) => {
    film.onloadedmetadata = () => (film.currentTime = Math.min(1, film.duration / 2));
    film.onseeked = film.onerror = resolve;
    setTimeout(resolve, PATIENCE_MS);
    film.src = url;
  });
  return captureFrame(film);
}
