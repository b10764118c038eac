import { useState } from 'react';
import { useClient, type AnyVariables, type DocumentInput } from 'urql';
import { useErrorMessage } from '#shared/api/outcome.ts';
import { decodeFile, saveFile } from '#shared/save-file.ts';
import { showToast } from '#shared/ui/toasts.tsx';

type Encoded = Parameters<typeof decodeFile>[0];

/** Asks afresh each time, since a gift may have been corrected. */
export function usePdfDownload<Data>(
  document: DocumentInput<Data>,
  fileIn: (data: Data) => Encoded | null,
): [isBusy: boolean, download: (variables: AnyVariables) => Promise<void>] {
  const client = useClient();
  const messageOf = useErrorMessage();
  const [isBusy, setBusy] = useState(false);
  async function download(variables: AnyVariables): Promise<void> {
    setBusy(true);
    const { data, error } = await client
      .query<Data>(document, variables, { requestPolicy: 'network-only' })
      .toPromise();
    setBusy(false);
    const file = data && fileIn(data);
    if (file) saveFile(decodeFile(file));
    else showToast({ title: messageOf(error), tone: 'destructive' });
  }
  return [isBusy, download];
}
