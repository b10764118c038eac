import { openPrivateCluster } from '../platform/cluster/private-cluster.ts';
import type { Config } from '../platform/config.ts';
import { systemContext, type Services } from '../platform/context.ts';
import { closeSidePool, openDataSource, openSidePool } from '../platform/database.ts';
import { recordFault } from '../platform/faults.ts';
import { createLog } from '../platform/log.ts';
import { loadKeyring } from '../platform/master-key.ts';
import { migrate } from '../platform/migrate.ts';
import { smtpMailer } from '../platform/providers/mailer.ts';
import { openStorage } from '../platform/providers/storage.ts';
import { twilioTexter } from '../platform/providers/texter.ts';
import { PublicCache } from '../platform/public-cache.ts';
import { ReadingBudget } from '../platform/reading-budget.ts';
import { loadSecrets } from '../platform/secrets.ts';
import { plantSeeds } from '../platform/seeds.ts';
import type { Teardown } from '../platform/teardown.ts';
import { Switchboard } from '../platform/topics.ts';
import { modules } from './modules.ts';

export type Print = Services['print'];

const printLine: Print = (text) => void process.stdout.write(`${text}\n`);

export async function databaseUrl(config: Config, teardown: Teardown): Promise<string> {
  if (config.databaseUrl) return config.databaseUrl;
  const { databasePassword } = loadSecrets(config.dataDir);
  const cluster = await openPrivateCluster(config.dataDir, databasePassword, config.postgresBin);
  teardown.add(cluster.close);
  return cluster.url;
}

/** Opens the database as it is, and connects the providers that are configured. */
export async function connectServices(config: Config, teardown: Teardown, print = printLine): Promise<Services> {
  // When the database is what failed, the log alone has the fault.
  const log = createLog(config.logLevel, (fault) => void recordFault(sidePool, fault).catch(() => undefined));
  const url = await databaseUrl(config, teardown);
  const sidePool = await openSidePool(url, (err) => log.warn({ err }, 'A database connection was lost'));
  teardown.add(() => closeSidePool(sidePool));
  const dataSource = await openDataSource(
    url,
    modules.flatMap(({ entities = [] }) => entities),
  );
  teardown.add(() => dataSource.destroy());
  return {
    config,
    modules,
    dataSource,
    sidePool,
    log,
    print,
    keyring: await loadKeyring(config, sidePool),
    storage: await openStorage(config, 'media'),
    mailer: config.smtpUrl ? smtpMailer(config, config.smtpUrl) : undefined,
    texter: config.twilio && (await twilioTexter(config.twilio)),
    publicCache: new PublicCache(),
    readingBudget: new ReadingBudget(),
    switchboard: new Switchboard(),
  };
}

/** The same, with the database brought up to date. */
export async function openServices(config: Config, teardown: Teardown, print = printLine): Promise<Services> {
  const services = await connectServices(config, teardown, print);
  await migrate(services.dataSource, services.sidePool, async () => {
    for (const { beforeUpgrade } of modules) await beforeUpgrade?.(systemContext(services, 'upgrade'));
  });
  await plantSeeds(systemContext(services, 'seed'));
  return services;
}
