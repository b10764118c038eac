// Loaded ahead of a measured program. On SIGUSR2 and at its end, writes what it has used to descriptor 3.
import { existsSync, readFileSync, writeSync } from 'node:fs';

const STATUS = '/proc/self/status';

function report() {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  // On Linux, maxRSS begins at the size of the parent.
  const peak = existsSync(STATUS) ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1]) : maxRSS;
  const usage = {
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    megabytes: process.memoryUsage.rss() / 1e6,
    peakMegabytes: (peak * 1024) / 1e6,
  };
  writeSync(3, `${JSON.stringify(usage)}\n`);
}

process.on('SIGUSR2', report).on('exit', report);
