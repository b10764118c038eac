// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

const root = dirname(import.meta.dirname);

/** @type {(path: string) => string[]} */
function filesUnder(path) {
  if (!fs.statSync(path).isDirectory()) return [path];
  return fs
    .readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Progress goes to standard error, which keeps a command's own output clean.
 * @type {(command: string, args: string[], remedy: string) => void}
 */
function run(command, args, remedy) {
  const env = { ...process.env, NODE_ENV: 'production' };
  if (spawnSync(command, args, { cwd: root, env, stdio: ['ignore', 2, 2] }).status === 0) return;
  console.error(remedy);
  process.exit(1);
}

/** @type {(script: string, ...args: string[]) => void} */
function tool(script, ...args) {
  run(process.execPath, [join(root, 'node_modules', script), ...args], 'The build failed; the lines above say why.');
}

/** @type {(...args: string[]) => void} */
const viteBuild = (...args) => tool('vite/bin/vite.js', 'build', ...args);

/**
 * Does the work unless it was already done for exactly these inputs.
 * @type {(notice: string, stamp: string, inputs: string[], work: () => void) => void}
 */
function whenChanged(notice, stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => filesUnder(join(root, input)))) {
    hash.update(file.slice(root.length)).update(fs.readFileSync(file));
  }
  const [path, fingerprint] = [join(root, stamp), hash.digest('hex')];
  if (fs.existsSync(path) && fs.readFileSync(path, 'utf8') === fingerprint) return;
  console.error(notice);
  fs.rmSync(path, { force: true });
  work();
  fs.writeFileSync(path, fingerprint);
}

/** @type {(folder: string) => void} */
function compressText(folder) {
  for (const file of filesUnder(join(root, folder)).filter((name) => /\.(js|css|svg)$/.test(name))) {
    const bytes = fs.readFileSync(file);
    fs.writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
    // The best quality is slow, and pays only on the few large files that every page needs.
    const quality = bytes.length > 40_000 ? 11 : 9;
    fs.writeFileSync(
      `${file}.br`,
      brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } }),
    );
  }
}

/** The PDFs' fonts, each with its license. The rest of their packages stays out of a release. */
function copyFonts() {
  /** @type {typeof import('../server/platform/files/pdf/font-files.ts')} */
  const { STACKS } = createRequire(import.meta.url)(join(root, 'dist/server/platform/files/pdf/font-files.js'));
  const paths = Object.values(STACKS).flatMap((stack) => stack.map(({ path }) => path));
  for (const path of new Set(paths.flatMap((font) => [font, join(font, '../../LICENSE_FONT')])))
    fs.cpSync(join(root, 'node_modules/@expo-google-fonts', path), join(root, 'dist/server/fonts', path));
}

export function install() {
  whenChanged('Installing packages (a minute or two, once)…', 'node_modules/.installed', ['package-lock.json'], () => {
    const command = fs.existsSync(join(root, 'node_modules')) ? ['install', '--no-save'] : ['ci'];
    // Run as `prepare`, this inherits the outer command's --global, --prefix or --dry-run.
    const here = ['--global=false', '--location=project', '--dry-run=false', `--prefix=${root}`];
    const flags = [...here, '--include=dev', '--ignore-scripts', '--loglevel=error'];
    run('npm', [...command, ...flags], 'The packages could not be installed; check the connection and try again.');
  });
}

export function build() {
  const shared = ['package-lock.json', 'tsconfig.json'];
  const sharedWithServer = [
    'server/app/page-contract.ts',
    'server/platform/money/dollars.ts',
    'server/platform/money/fee-cover.ts',
  ];
  whenChanged('Building the server…', 'dist/server/.built', [...shared, 'server'], () => {
    fs.rmSync(join(root, 'dist/server'), { recursive: true, force: true });
    tool('@typescript/native/bin/tsc', '-p', 'tsconfig.build.json');
    // Node reads aliases from the nearest package.json, and these lead to the compiled files.
    const imports = {
      '#platform/*.ts': './platform/*.js',
      '#modules/*': './modules/*/index.js',
      '#fonts/*': './fonts/*',
    };
    fs.writeFileSync(join(root, 'dist/server/package.json'), JSON.stringify({ type: 'module', imports }));
    copyFonts();
  });
  whenChanged(
    'Building the site…',
    'dist/ssr/.built',
    [...shared, 'client', 'vite.config.ts', 'scripts/client-chunks.ts', 'scripts/public-files.ts', ...sharedWithServer],
    () => {
      viteBuild();
      viteBuild('--ssr', 'app/entry-server.tsx');
      // The server fills in the template and reads the manifest; neither is served as a file.
      for (const name of ['index.html', 'manifest.json']) {
        fs.renameSync(join(root, 'dist/client', name), join(root, 'dist/ssr', name));
      }
      compressText('dist/client');
    },
  );
  whenChanged('Building the API sandbox…', 'dist/.sandbox-built', [...shared, 'client/sandbox'], () => {
    viteBuild('--config', 'vite.sandbox.config.ts');
  });
}
