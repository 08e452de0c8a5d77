// Drives the system's Firefox over WebDriver BiDi. Playwright cannot: it needs either its own build of Firefox, or the
// command `emulation.setMediaFeaturesOverride`, which Firefox ESR lacks.
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, onTestFinished } from 'vitest';
import { createWorkspace } from '../support/workspace.ts';
import { findExecutable } from './find-executable.ts';

/** Turns off name resolution, proxies, and the background services that use the network. */
const OFFLINE_PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.update.enabled': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'browser.startup.page': 0,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

/** The `layout.css.prefers-color-scheme.content-override` value of each color scheme. */
const COLOR_SCHEME_OVERRIDES = { dark: 0, light: 1 };

/**
 * Opens `html` by `file://` in a new Firefox, which exits after the test. The test fails if the page logs to the
 * console or throws. `evaluate` runs a function in the page and returns its result, which must be serializable as JSON.
 */
export async function openInFirefox(html, { viewport, colorScheme }) {
  const pagePath = createWorkspace({ 'page.html': html }).resolvePath('page.html');
  const { sendCommand, events } = await connectSession(await launchFirefox(colorScheme));
  const { context } = await sendCommand('browsingContext.create', { type: 'tab' });
  await sendCommand('session.subscribe', { events: ['log.entryAdded'], contexts: [context] });
  onTestFinished(() => expect(events.map(({ text }) => text)).toEqual([]));
  await sendCommand('browsingContext.setViewport', { context, viewport });
  await sendCommand('browsingContext.navigate', { context, url: pathToFileURL(pagePath).href, wait: 'complete' });

  async function evaluate(pageFunction) {
    const expression = `JSON.stringify((${pageFunction})())`;
    const reply = await sendCommand('script.evaluate', { expression, target: { context }, awaitPromise: false });
    if (reply.type === 'exception') throw new Error(`The function threw in Firefox: ${reply.exceptionDetails.text}`);
    return JSON.parse(reply.result.value);
  }

  async function pressKey(value) {
    const actions = [
      { type: 'keyDown', value },
      { type: 'keyUp', value },
    ];
    await sendCommand('input.performActions', { context, actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  return { evaluate, pressKey };
}

/** Starts Firefox with a fresh profile, and returns the URL of its WebDriver BiDi server. */
async function launchFirefox(colorScheme) {
  const preferences = {
    ...OFFLINE_PREFERENCES,
    'layout.css.prefers-color-scheme.content-override': COLOR_SCHEME_OVERRIDES[colorScheme],
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  const { directory } = createWorkspace({ 'user.js': lines.join('\n') });
  const firefox = execa(
    findExecutable('FIREFOX', ['firefox-esr', 'firefox']),
    ['--headless', '--no-remote', '--profile', directory, '--remote-debugging-port=0'],
    // A release build ignores `services.settings.server` without `MOZ_REMOTE_SETTINGS_DEVTOOLS`.
    { env: { HOME: directory, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' }, reject: false },
  );
  // These hooks run in reverse order, so Firefox exits before its profile is removed.
  onTestFinished(async () => {
    firefox.kill();
    await firefox;
  });

  const { promise: serverUrl, resolve, reject } = Promise.withResolvers();
  let stderr = '';
  firefox.stderr.on('data', (chunk) => {
    stderr += chunk;
    const match = /WebDriver BiDi listening on (ws:\S+)\s/.exec(stderr);
    if (match) resolve(match[1]);
  });
  firefox.stderr.on('end', () => reject(new Error(`Firefox exited without a WebDriver BiDi server: ${stderr}`)));
  return serverUrl;
}

/** Starts a session. `sendCommand` returns a command's result, and `events` collects the parameters of all events. */
async function connectSession(serverUrl) {
  const socket = new WebSocket(`${serverUrl}/session`);
  onTestFinished(() => socket.close());
  await once(socket, 'open');
  const events = [];
  /** Indexed by command id. */
  const replyResolvers = [];
  socket.addEventListener('message', ({ data }) => {
    const message = JSON.parse(data);
    if (message.type === 'event') events.push(message.params);
    else replyResolvers[message.id](message);
  });

  async function sendCommand(method, params) {
    const { promise, resolve } = Promise.withResolvers();
    socket.send(JSON.stringify({ id: replyResolvers.length, method, params }));
    replyResolvers.push(resolve);
    const reply = await promise;
    if (reply.type === 'error') throw new Error(`Firefox rejected ${method}: ${reply.error}: ${reply.message}`);
    return reply.result;
  }

  await sendCommand('session.new', { capabilities: {} });
  return { sendCommand, events };
}
