// Holds the database open while the server restarts on each edit. The client reloads through Vite.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { loadConfig } from '#platform/config.ts';
import { Teardown } from '#platform/teardown.ts';
import { exitWithExplanation } from '#server/app/explain-failure.ts';
import { databaseUrl } from '#server/app/services.ts';

async function watch(teardown: Teardown): Promise<void> {
  await databaseUrl(loadConfig(), teardown);
  const watched = ['--include', 'client/**/*.graphql', '--exclude', 'node_modules/**', '--clear-screen=false'];
  const watcher = spawn(
    process.execPath,
    ['node_modules/tsx/dist/cli.mjs', 'watch', ...watched, 'scripts/dev-server.ts'],
    {
      stdio: 'inherit',
    },
  );
  const ended = once(watcher, 'exit');
  teardown.add(() => watcher.kill() && ended);
  await ended;
  await teardown.run();
}

const teardown = new Teardown();
teardown.runOnSignal();
await watch(teardown).catch((error: unknown) => exitWithExplanation(error, teardown));
