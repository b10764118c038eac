import { saveFile } from './save-file.ts';
import { readStored } from './storage.ts';

/** Downloads a file that the site streams only to an admin's token. Resolves to whether it arrived whole. */
export async function saveAdminFile(path: string, name: string): Promise<boolean> {
  const file = await fetch(path, { headers: { authorization: `Bearer ${readStored('adminToken')}` } })
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => undefined);
  if (file) saveFile(new File([file], name, { type: file.type }));
  return Boolean(file);
}
