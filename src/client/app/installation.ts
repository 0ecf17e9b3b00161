import { create } from 'zustand';

interface Installation {
  /** `waiting` for the user's go-ahead, `accepted` here, or already `active` because another tab gave it. */
  update?: { state: 'waiting' | 'accepted' | 'active'; apply: () => void };
  /** Set where the browser offers to install the app. */
  install?: () => void;
  /** Whether the browser has promised not to clear our storage. Undefined until it has been asked. */
  persisted?: boolean;
  /** Every floor screen is on the device. */
  readyOffline: boolean;
}

export const useInstallation = create<Installation>(() => ({
  readyOffline: Boolean(navigator.serviceWorker?.controller),
}));

export const isInstalled = () =>
  matchMedia('(display-mode: standalone)').matches || Reflect.get(navigator, 'standalone') === true;

// Safari on an iPad calls itself a Mac, and only its touch screen gives it away.
export const isAppleTouch = () =>
  /iPad|iPhone/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1);

export function deviceName(): string {
  if (isAppleTouch()) return navigator.userAgent.includes('iPhone') ? 'iPhone' : 'iPad';
  const system =
    ['Android', 'Windows', 'Mac', 'CrOS', 'Linux'].find((name) => navigator.userAgent.includes(name)) ?? 'Unknown';
  return `${system === 'CrOS' ? 'ChromeOS' : system} ${navigator.maxTouchPoints > 1 ? 'touch device' : 'computer'}`;
}

export async function askForPersistence(): Promise<void> {
  const persisted = await navigator.storage?.persist?.().catch(() => false);
  useInstallation.setState({ persisted: persisted ?? false });
}

export function checkForUpdate(): void {
  navigator.serviceWorker
    ?.getRegistration()
    .then((registration) => registration?.update())
    .catch(() => undefined);
}

/** Takes the last user's pushes off the device's own screen. */
export function clearPushes(): void {
  navigator.serviceWorker
    ?.getRegistration()
    .then((registration) => registration?.getNotifications())
    .then((shown) => shown?.forEach((one) => one.close()))
    .catch(() => undefined);
}

async function registerWorker(): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const worker = new Workbox('/service-worker.js');
  let askedHere = false;
  let controlled = navigator.serviceWorker.controller !== null;
  function accept(): void {
    askedHere = true;
    worker.messageSkipWaiting();
    useInstallation.setState({ update: { state: 'accepted', apply: accept } });
  }
  worker.addEventListener('waiting', () => useInstallation.setState({ update: { state: 'waiting', apply: accept } }));
  // Only the tab in which the user agreed reloads. Another may have a form half filled in.
  worker.addEventListener('controlling', () => {
    if (askedHere) location.reload();
    else if (controlled) useInstallation.setState({ update: { state: 'active', apply: () => location.reload() } });
    controlled = true;
  });
  await worker.register();
  document.addEventListener('visibilitychange', () => document.hidden || checkForUpdate());
  await navigator.serviceWorker.ready;
  useInstallation.setState({ readyOffline: true });
}

export function startInstallation(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    const prompt: unknown = Reflect.get(event, 'prompt');
    if (typeof prompt !== 'function') return;
    useInstallation.setState({
      install() {
        prompt.call(event);
        useInstallation.setState({ install: undefined });
      },
    });
  });
  addEventListener('appinstalled', () => void askForPersistence());
  // A first visit with no network, or a page on plain HTTP, has no service worker. The sync page says so.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) registerWorker().catch(() => undefined);
}
