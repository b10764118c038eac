import type { Context } from '#platform/context.ts';
import type { OfferedBible } from './catalogue.ts';
import { bibleErrors } from './errors.ts';

export const MODULE_MEGABYTES = 20;

export async function downloadModule({ config, log }: Context, { code, ebibleModule }: OfferedBible): Promise<Buffer> {
  const address = `${config.ebibleUrl}/${ebibleModule}.zip`;
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(120_000) });
    if (!response.ok || !response.body) throw new Error(`The answer had status ${response.status}`);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
      if ((size += chunk.length) > MODULE_MEGABYTES * 1024 * 1024) throw new Error('The answer is too large');
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (err) {
    log.debug({ err, address }, 'A Bible could not be downloaded');
    throw bibleErrors.BIBLE_DOWNLOAD_FAILED(undefined, { code, address });
  }
}
