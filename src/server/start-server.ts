import { once } from 'node:events';
import net from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { entraSettings } from './adapters/identity/browser-settings.ts';
import { serveStomp } from './platform/stomp/serve-stomp.ts';
import { entraProvider } from './adapters/identity/entra.ts';
import type { IdentityProvider } from './adapters/identity/identity-provider.ts';
import { performOperation, type Operation } from './cli/operations.ts';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, OTHER_ACCOUNT } from './demo/organisations.ts';
import { seedDemo } from './demo/seed.ts';
import { scanBacklog } from './features/files/scan.ts';
import { channels, jobs, routes } from './features/index.ts';
import { remindParticipants } from './features/messages/reminders.ts';
import { serveMeetings } from './features/meetings/routes.ts';
import { tendNotifications } from './features/notifications/digests.ts';
import { openStorage } from './open-storage.ts';
import { Authenticator } from './platform/access/authenticator.ts';
import { scriptTokenVerifier } from './platform/access/script-tokens.ts';
import { sealNewRecords } from './platform/audit/seal.ts';
import { askOwner, tryLockFolder, type FolderLock } from './platform/data-folder/folder-lock.ts';
import { forgetExpired, maintainEmbedded } from './platform/database/maintenance.ts';
import { serveClientFiles } from './platform/http/client-files.ts';
import { closerOf } from './platform/http/close.ts';
import { createApp, registerRoutes } from './platform/http/create-app.ts';
import { JobQueue } from './platform/job-queue.ts';
import { repeat } from './platform/jobs.ts';
import { LiveUpdates } from './platform/live-updates.ts';
import { createLog } from './platform/log.ts';
import { OperatorError } from './platform/operator-error.ts';
import type { Platform } from './platform/platform.ts';
import type { Settings } from './platform/settings.ts';

const SEAL_EVERY_MS = 2000;
const MAINTAIN_EVERY_MS = 60_000;
const RETRY_LOCK_MS = 200;

export interface ServerOptions {
  /** The built browser application. */
  clientRoot: string;
  /** Set for demo mode: how many people to invent if the database is empty. */
  demoParticipants?: number;
}

export interface RunningServer {
  platform: Platform;
  stop: () => Promise<void>;
}

/** A command lets go within moments, so it is waited for. Another server is not. */
async function lockForServer(dataDir: string): Promise<FolderLock> {
  for (; ; await delay(RETRY_LOCK_MS)) {
    const lock = await tryLockFolder(dataDir, 'server');
    if (lock) return lock;
    const owner = await askOwner(dataDir, { ask: 'who' });
    if (owner?.kind === 'server') {
      throw new OperatorError(
        `${dataDir} is in use by another Trialhead server (process ${owner.pid}). Stop it, or choose another --data-dir.`,
      );
    }
  }
}

/** Tried before the slow work of starting, and because sign-in must know the port that 0 stands for. */
async function availablePort({ HOST: host, PORT: port }: Settings): Promise<number> {
  const probe = net.createServer().listen({ host, port });
  await once(probe, 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'the port is in use. Choose another with --port.' : error.message;
    throw new OperatorError(`Cannot listen on ${host}:${port}: ${cause}`);
  });
  const address = probe.address() as net.AddressInfo;
  await once(probe.close(), 'close');
  return address.port;
}

async function chooseIdentityProvider(platform: Platform): Promise<IdentityProvider> {
  const entra = entraSettings(platform.settings);
  if (entra) return entraProvider(platform, entra);
  // Loaded here, so that the other commands do not wait for the provider's library.
  const { builtInProvider } = await import('./adapters/identity/built-in.ts');
  const demo = { password: DEMO_PASSWORD, accounts: [...DEMO_ACCOUNTS, OTHER_ACCOUNT] };
  return builtInProvider(platform, platform.isDemo ? demo : undefined);
}

export async function startServer(settings: Settings, options: ServerOptions): Promise<RunningServer> {
  const undo: (() => Promise<unknown>)[] = [];
  const stop = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    const lock = await lockForServer(settings.DATA_DIR);
    undo.push(lock.release);
    const port = await availablePort(settings);
    const storage = await openStorage(settings);
    const { database, secrets, files } = storage;
    undo.push(() => database.close());
    if (options.demoParticipants !== undefined) await seedDemo(database, files, options.demoParticipants);

    const log = createLog(settings.LOG_LEVEL);
    const queue = await JobQueue.open(database);
    const sealing = repeat('seal the audit trail', SEAL_EVERY_MS, log, () => sealNewRecords(database, secrets));
    const maintenance = repeat('maintain the database', MAINTAIN_EVERY_MS, log, () =>
      forgetExpired(database)
        .then(() => queue.maintain())
        .then(() => maintainEmbedded(database)),
    );
    undo.push(sealing.stop, sealing.run, maintenance.stop, () => queue.stop());
    await sealing.run();

    const platform: Platform = {
      ...storage,
      settings,
      publicUrl: settings.PUBLIC_URL ?? `http://localhost:${port}`,
      isDemo: options.demoParticipants !== undefined,
      log,
      authenticator: new Authenticator(),
      live: new LiveUpdates(),
      jobs: queue,
      scheduleMaintenance: () => void maintenance.run(),
    };
    await queue.work(platform, jobs);
    undo.push(scanBacklog(platform).stop, tendNotifications(platform).stop, remindParticipants(platform).stop);
    platform.authenticator.trust(scriptTokenVerifier(secrets));
    const identity = await chooseIdentityProvider(platform);
    platform.authenticator.trust(identity.verifier);
    const app = await createApp(platform, identity.origins);
    undo.push(closerOf(app));
    await identity.mount?.(app);
    await serveStomp(app, platform, channels);
    serveMeetings(app, platform);
    registerRoutes(app, platform, routes);
    await serveClientFiles(app, options.clientRoot);
    await app.listen({ host: settings.HOST, port });
    lock.accept((operation) => performOperation(storage, operation as Operation, platform));
    return { platform, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
