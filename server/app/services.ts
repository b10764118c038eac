import { loadKeyring } from '#platform/access/master-key.ts';
import { ReadingBudget } from '#platform/access/reading-budget.ts';
import { loadSecrets } from '#platform/access/secrets.ts';
import type { Config } from '#platform/config.ts';
import { systemContext, type Services } from '#platform/context.ts';
import { openPrivateCluster } from '#platform/database/cluster/private-cluster.ts';
import { closeSidePool, openDataSource, openSidePool } from '#platform/database/data-source.ts';
import { migrate } from '#platform/database/migrate.ts';
import { runSeeds } from '#platform/database/seeds.ts';
import { PublicCache } from '#platform/http/public-cache.ts';
import { PubSub } from '#platform/jobs/pub-sub.ts';
import { recordFault } from '#platform/logging/faults.ts';
import { createLog } from '#platform/logging/log.ts';
import { smtpMailer } from '#platform/providers/mailer.ts';
import { openStorage } from '#platform/providers/open-storage.ts';
import { twilioTexter } from '#platform/providers/texter.ts';
import type { Teardown } from '#platform/teardown.ts';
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
  // If the database is what failed, the error is only logged.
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
    pubSub: new PubSub(),
  };
}

/** The same, with the database brought up to date. */
export async function openServices(config: Config, teardown: Teardown, print = printLine): Promise<Services> {
  const services = await connectServices(config, teardown, print);
  await migrate(services.dataSource, services.sidePool, async () => {
    for (const { beforeUpgrade } of modules) await beforeUpgrade?.(systemContext(services, 'upgrade'));
  });
  await runSeeds(systemContext(services, 'seed'));
  return services;
}
