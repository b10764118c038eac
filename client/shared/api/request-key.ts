/** Lets the server know a repeated request. Not randomUUID, which a page served without HTTPS lacks. */
export const newRequestKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
