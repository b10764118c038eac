/** Lets the server recognise a request that is sent twice. Not randomUUID, which a page on plain HTTP lacks. */
export const newKey = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');
