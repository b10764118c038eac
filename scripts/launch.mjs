// Every npm script starts here: install and build whatever is out of date, then run in this same process.
import '../server/app/node-version.mjs';

const { build, install } = await import('./prepare.mjs');
const [task] = process.argv.splice(2, 1);

install();
build();

if (task === 'cli') {
  await import(new URL('../dist/server/main.js', import.meta.url).href);
} else if (task !== 'build') {
  (await import('tsx/esm/api')).register();
  await import(`./${task}.ts`);
}
