import { pino, type Logger } from 'pino';
import type { FaultReport } from './faults.ts';
import { scrub } from './scrub.ts';

interface Line {
  level: string;
  msg: string;
  requestId?: string;
  job?: string;
  path?: string;
  err?: { message: string; stack?: string };
}

/** Database errors carry their query's values, so only these parts of an error are logged. */
function describeError(error: unknown): NonNullable<Line['err']> & { type?: string } {
  if (!(error instanceof Error)) return { message: scrub(String(error)) };
  const frames = error.stack?.split('\n').filter((line) => /^\s+at /.test(line));
  return { type: error.name, message: scrub(error.message), stack: frames?.join('\n') };
}

function faultIn({ msg, err, path, job, requestId }: Line): FaultReport {
  const message = err ? `${msg}: ${err.message}` : msg;
  return {
    source: 'server',
    message,
    place: path ?? job ?? '',
    stack: err?.stack ?? null,
    requestId: requestId ?? null,
  };
}

/** One JSON object a line on standard error. Each line at the level `error` is also handed over for the health page. */
export function createLog(level: string, onFault: (fault: FaultReport) => void): Logger {
  const options = {
    level,
    base: null,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label: string) => ({ level: label }) },
    serializers: { err: describeError },
  };
  return pino(options, {
    write(json: string) {
      process.stderr.write(json);
      if (json.startsWith('{"level":"error"')) onFault(faultIn(JSON.parse(json) as Line));
    },
  });
}
