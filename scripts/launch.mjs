// Every npm script starts here: install and build whatever is out of date, then run in this same process.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Node ${process.versions.node} is too old; install Node 20.19 or later.`);
  process.exit(1);
}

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

export {};
