import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { entraSettings } from './adapters/identity/browser-settings.ts';
import { serveStomp } from './platform/stomp/serve-stomp.ts';
import { entraProvider } from './adapters/identity/entra.ts';
import type { IdentityProvider } from './adapters/identity/identity-provider.ts';
import { startBackgroundWork, type BackgroundWork } from './background-work.ts';
import { performOperation, type Operation } from './cli/operations.ts';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, OTHER_ACCOUNT } from './demo/organisations.ts';
import { seedDemo } from './demo/seed.ts';
import { channels, jobs, routes } from './features/index.ts';
import { serveMeetings } from './features/meetings/routes.ts';
import { embeddedDirectory, openStorage } from './open-storage.ts';
import { Authenticator } from './platform/access/authenticator.ts';
import { scriptTokenVerifier } from './platform/access/script-tokens.ts';
import { lockForServer } from './platform/data-folder/server-lock.ts';
import { exclusively } from './platform/database/exclusively.ts';
import { serveClientFiles } from './platform/http/client-files.ts';
import { closerOf } from './platform/http/close.ts';
import { createApp, registerRoutes } from './platform/http/create-app.ts';
import { JobQueue } from './platform/job-queue.ts';
import { LiveUpdates } from './platform/live-updates.ts';
import { createLog } from './platform/log.ts';
import { ALONE } from './platform/nodes/membership.ts';
import { NodeLink } from './platform/nodes/node-link.ts';
import { OperatorError } from './platform/operator-error.ts';
import type { Platform } from './platform/platform.ts';
import type { Settings } from './platform/settings.ts';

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
  const stopping = new AbortController();
  const undo: (() => Promise<unknown>)[] = [];
  const stop = async (): Promise<void> => {
    stopping.abort();
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    const { DATABASE_URL: url } = settings;
    const lock = await lockForServer(settings.DATA_DIR, {
      mayShare: Boolean(url) && !fs.existsSync(embeddedDirectory(settings)),
    });
    undo.push(lock.release);
    const port = await availablePort(settings);
    const storage = await openStorage(settings);
    const { database, secrets, files } = storage;
    undo.push(() => database.close());
    const log = createLog(settings.LOG_LEVEL);
    const live = new LiveUpdates();
    const node = url ? await NodeLink.join({ url, secrets, live, log }) : ALONE;
    undo.push(() => node.leave());
    if (options.demoParticipants !== undefined) await seedDemo(database, files, options.demoParticipants);

    let background: BackgroundWork | undefined;
    const platform: Platform = {
      ...storage,
      settings,
      publicUrl: settings.PUBLIC_URL ?? `http://localhost:${port}`,
      isDemo: options.demoParticipants !== undefined,
      log,
      authenticator: new Authenticator(),
      live,
      node,
      stopping: stopping.signal,
      jobs: await exclusively(database, 'queues', () => JobQueue.open(database, jobs, settings)),
      scheduleMaintenance: () => background?.maintain(),
    };
    background = await startBackgroundWork(platform);
    undo.push(background.stop);
    platform.jobs.work(platform, jobs);
    platform.authenticator.trust(scriptTokenVerifier(secrets));
    const identity = await chooseIdentityProvider(platform);
    platform.authenticator.trust(identity.verifier);
    const app = await createApp(platform, identity.origins);
    // Loaded here, so that a server without metrics carries none of their weight.
    if (settings.METRICS_PORT) undo.push(await (await import('./platform/metrics.ts')).serveMetrics(app, platform));
    undo.push(closerOf(app, settings.SHUTDOWN_TIMEOUT_SECONDS));
    await identity.mount?.(app);
    await serveStomp(app, platform, channels);
    serveMeetings(app, platform);
    registerRoutes(app, platform, routes);
    await serveClientFiles(app, options.clientRoot);
    await app.listen({ host: settings.HOST, port });
    lock.accept((operation) => performOperation(storage, operation as Operation, platform));
    // Time for a load balancer to see that this node is no longer ready.
    undo.push(() => delay(settings.SHUTDOWN_DELAY_SECONDS * 1000));
    return { platform, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
