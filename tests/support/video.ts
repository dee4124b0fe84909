import { expect, type BrowserContext, type Page } from '@playwright/test';

/** Keeps what the pages open, to look at later. With the permission, Chromium also asks nobody on the network for addresses. */
export async function watchCalls(context: BrowserContext) {
  await context.grantPermissions(['camera', 'microphone']);
  await context.addInitScript(() => {
    const page = window as any;
    const opened: any = (page.opened = { RTCPeerConnection: [], WebSocket: [], tracks: [] });
    for (const name of ['RTCPeerConnection', 'WebSocket']) {
      page[name] = new Proxy(page[name], {
        construct: (real, given) => opened[name][opened[name].push(new real(...given)) - 1],
      });
    }
    const devices = navigator.mediaDevices;
    const real = devices?.getUserMedia.bind(devices);
    if (!real) return;
    devices.getUserMedia = async (wanted) => {
      await page.beforeDevices?.(wanted);
      const stream = await real(wanted);
      opened.tracks.push(...stream.getTracks());
      return stream;
    };
  });
}

export const dropSocket = (page: Page) =>
  page.evaluate(() => (window as any).opened.WebSocket.findLast(({ url }: any) => url.includes('meeting')).close());

export const expectDevicesOff = (page: Page) =>
  expect
    .poll(() =>
      page.evaluate(() => (window as any).opened.tracks.filter((one: any) => one.readyState === 'live').length),
    )
    .toBe(0);

const received = (page: Page) =>
  page.evaluate(async () => {
    const stats: any[] = [...(await (window as any).opened.RTCPeerConnection.at(-1).getStats()).values()];
    const inbound = (kind: string) => stats.find((one) => one.type === 'inbound-rtp' && one.kind === kind);
    return { frames: inbound('video')?.framesDecoded ?? 0, sound: inbound('audio')?.packetsReceived ?? 0 };
  });

/** From now on, frames are decoded and sound arrives over the connection, and the named person's picture is lit and moves. */
export async function expectFramesFrom(page: Page, name: string) {
  const video = page.getByRole('figure', { name }).locator('video');
  await expect(video).toBeVisible();
  const before = await received(page);
  await expect.poll(async () => (await received(page)).frames).toBeGreaterThan(before.frames + 3);
  await expect.poll(async () => (await received(page)).sound).toBeGreaterThan(before.sound);
  const brightness = () =>
    video.evaluate((shown: HTMLVideoElement) => {
      const canvas = new OffscreenCanvas(64, 48).getContext('2d')!;
      canvas.drawImage(shown, 0, 0, 64, 48);
      return canvas.getImageData(0, 0, 64, 48).data.reduce((sum, value, at) => (at % 4 === 1 ? sum + value : sum), 0);
    });
  await expect.poll(brightness).toBeGreaterThan(64 * 48 * 30);
  await expect.poll(brightness).not.toBe(await brightness());
}

/** A page of the participant's, already entered. */
export async function openAsParticipant(page: Page, token: string, address: string) {
  await page.addInitScript((given) => sessionStorage.setItem('trialhead.portal.token', given), token);
  await page.goto(`/p${address}`);
}
