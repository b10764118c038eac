// The baseline for guests: node:http sending one stored answer to whoever asks.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

const headers = JSON.parse(process.env.HEADERS);
const body = readFileSync(process.env.BODY_FILE);

createServer((_request, response) => response.writeHead(200, headers).end(body)).listen(process.env.PORT, '127.0.0.1');
