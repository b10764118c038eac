/** A `fetch` for a mutation's context that reports how much has been sent, which only XMLHttpRequest can. */
export function fetchWithProgress(onProgress: (fraction: number) => void): typeof fetch {
  return (url, init) =>
    new Promise((resolve, reject) => {
      const request = new XMLHttpRequest();
      request.open('POST', url as string);
      new Headers(init?.headers).forEach((value, name) => request.setRequestHeader(name, value));
      request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
      request.onerror = () => reject(new TypeError('The upload was interrupted'));
      request.onload = () => {
        const headers = { 'content-type': request.getResponseHeader('content-type') ?? '' };
        resolve(new Response(request.responseText, { status: request.status, headers }));
      };
      request.send(init?.body as FormData);
    });
}
