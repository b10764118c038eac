import { connect } from 'node:net';
import { compare, isShort, percentile } from './part.ts';

const CONNECTIONS = 16;
const [ROUNDS, ROUND_MS] = isShort ? [3, 700] : [5, 1000];
/** Enough for V8 to have optimised both servers. */
const WARM_UP_ANSWERS = 3000;

function bytesOf({ method = 'GET', path, headers, body = '' }) {
  const lines = Object.entries({ host: 'localhost', ...headers, 'content-length': Buffer.byteLength(body) });
  return Buffer.from(
    `${method} ${path} HTTP/1.1\r\n${lines.map((line) => `${line.join(': ')}\r\n`).join('')}\r\n${body}`,
  );
}

/** On a bare socket, since node:http's client is slower than its server and would hold the baseline back. */
function askUntil(port, request, deadline, bodyLength) {
  return new Promise((resolve, reject) => {
    let [answers, missing] = [0, 0];
    function callback(length, buffer) {
      if (missing === 0) {
        const head = buffer.latin1Slice(0, buffer.indexOf('\r\n\r\n') + 4);
        const stated = Number(/content-length: (\d+)/i.exec(head)?.[1]);
        // GraphQL's errors come with status 200, and show in the length.
        if (!head.startsWith('HTTP/1.1 200') || stated !== bodyLength) return void socket.destroy(new Error(head));
        missing = head.length + stated;
      }
      missing -= length;
      if (missing > 0) return;
      answers += 1;
      if (performance.now() < deadline) socket.write(request);
      else socket.end(() => resolve(answers));
    }
    const socket = connect({
      port,
      host: '127.0.0.1',
      noDelay: true,
      onread: { buffer: Buffer.alloc(65_536), callback },
    });
    socket.on('error', reject).write(request);
  });
}

async function round(server, request, ms, bodyLength) {
  const [before, start] = [await server.usage(), performance.now()];
  const counts = await Promise.all(
    Array.from({ length: CONNECTIONS }, () => askUntil(server.port, bytesOf(request), start + ms, bodyLength)),
  );
  const answers = counts.reduce((total, count) => total + count);
  const rate = (answers * 1000) / (performance.now() - start);
  return { answers, rate, microseconds: (((await server.usage()).cpuMs - before.cpuMs) * 1000) / answers };
}

/** Loads the site and the bare server in turns, and reports the medians. Every answer must be `bodyLength` long. */
export async function compareRates(name, { site, bare, request, bodyLength, atLeast }) {
  const rounds = [[], []];
  for (const server of [site, bare]) {
    for (let done = 0; done < WARM_UP_ANSWERS;) done += (await round(server, request, ROUND_MS, bodyLength)).answers;
  }
  for (let count = 0; count < ROUNDS; count += 1) {
    for (const [index, server] of [site, bare].entries())
      rounds[index].push(await round(server, request, ROUND_MS, bodyLength));
  }
  const medians = (figure) =>
    rounds.map((own) =>
      Math.round(
        percentile(
          own.map((each) => each[figure]),
          0.5,
        ),
      ),
    );
  const [figure, baseline] = medians('rate');
  const note = `${medians('microseconds').join(' against ')} µs of Node's CPU each`;
  compare(name, { figure, baseline, unit: 'requests/s', atLeast, note });
}
