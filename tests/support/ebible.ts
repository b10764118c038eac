import { once } from 'node:events';
import { createServer } from 'node:http';

let ebible = { files: new Map(), requests: [] };

/** Stands in for eBible.org, empty. A test puts a module in `files` under its file name. */
export const freshEbible = () => (ebible = { files: new Map(), requests: [] });

const server = createServer(({ url }, response) => {
  ebible.requests.push(url);
  const file = ebible.files.get(url.slice(1));
  response.writeHead(file ? 200 : 404).end(file);
});
await once(server.listen(0, '127.0.0.1').unref(), 'listening');

/** Every site and command that a test starts has these, so that none installs a Bible or leaves this machine. */
export const BIBLE_SETTINGS = { BIBLE_PACKAGES: 'off', EBIBLE_URL: `http://127.0.0.1:${server.address().port}` };
