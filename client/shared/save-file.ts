import { readStored } from './storage.ts';

/** Hands a file to the browser as a download. */
export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The API's ExportedFile, ready for saveFile. */
export function decodeFile({ name, mediaType, base64 }: { name: string; mediaType: string; base64: string }): File {
  return new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name, { type: mediaType });
}

/** Downloads a file that the site streams only to an admin's token. Resolves to whether it arrived whole. */
export async function saveAdminFile(path: string, name: string): Promise<boolean> {
  const file = await fetch(path, { headers: { authorization: `Bearer ${readStored('adminToken')}` } })
    .then((response) => (response.status === 200 ? response.blob() : undefined))
    .catch(() => undefined);
  if (file) saveFile(new File([file], name, { type: file.type }));
  return Boolean(file);
}
