import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

const port = Number(process.env.PORT ?? 8080);
const apiPort = port + 1;
const target = `http://127.0.0.1:${apiPort}`;

// The browser sees one origin: Vite serves the screens, and passes the rest to a server that restarts as it is edited.
const tsx = fileURLToPath(import.meta.resolve('tsx/cli'));
const server = spawn(
  process.execPath,
  [tsx, 'watch', '--clear-screen=false', 'src/server/cli/cli.ts', 'serve', '--demo'],
  {
    stdio: ['ignore', 'inherit', 'inherit'],
    env: { LOG_LEVEL: 'warn', ...process.env, PORT: String(apiPort), PUBLIC_URL: `http://localhost:${port}` },
  },
);
process.on('exit', () => server.kill());

const portalPort = port + 2;
const portal = await createServer({
  mode: 'portal',
  server: { host: '127.0.0.1', port: portalPort, strictPort: true },
});
await portal.listen();

const vite = await createServer({
  server: {
    port,
    strictPort: true,
    proxy: {
      '^/(api|oidc|websockets)/': { target, ws: true },
      '^/p/': { target: `http://127.0.0.1:${portalPort}`, ws: true },
    },
  },
  plugins: [
    {
      name: 'base-without-slash',
      configureServer: ({ middlewares }) =>
        void middlewares.use((request, _response, next) => {
          request.url = request.url?.replace(/^\/(crm|p)(?=$|\?)/, '/$1/');
          next();
        }),
    },
  ],
});
await vite.listen();
