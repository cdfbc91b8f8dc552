import { expect, test, vi } from 'vitest'
import { campaignNamed, pageOf, startDesktop } from './desktopApp'

function isPrevented(webContents, name, details = {}) {
  const preventDefault = vi.fn()
  webContents.emit(name, { ...details, preventDefault })
  return preventDefault.mock.calls.length > 0
}

test('both windows are sandboxed and isolated, without Node', async () => {
  const { bridge, seen } = await startDesktop()
  await bridge.openPlayerScreen()
  const safe = { sandbox: true, contextIsolation: true, nodeIntegration: false, devTools: false }
  expect(seen.windows.map(({ options }) => options.webPreferences)).toMatchObject([safe, safe])
})

test('the app’s protocol serves the renderer under a strict policy, and nothing else', async () => {
  const { seen, window } = await startDesktop()
  const address = window.webContents.url
  const page = await seen.serve({ url: address })
  expect(page.headers.get('content-security-policy')).toContain("script-src 'self';")
  const [, script] = /src="([^"]+)"/.exec(await page.text())
  const code = await seen.serve({ url: new URL(script, address).href })
  expect(code.headers.get('content-type')).toContain('javascript')
  for (const path of ['../main/main.js', '..%2Fmain%2Fmain.js', 'assets']) {
    expect((await seen.serve({ url: address + path })).status).toBe(404)
  }
})

test('the network and the disk are closed to the page', async () => {
  const { seen } = await startDesktop()
  const cancelled = (url) => new Promise((answer) => seen.beforeRequest({ url }, answer))
  for (const url of ['https://example.invalid/', 'ws://example.invalid/', 'file:///notes.txt']) {
    expect(await cancelled(url)).toEqual({ cancel: true })
  }
  expect(await cancelled('gunbai://gm/')).toEqual({ cancel: false })
})

test.each([
  ['media', false],
  ['geolocation', false],
  ['clipboard-read', false],
  ['clipboard-sanitized-write', true],
])('asked for %s, the app answers %s', async (permission, allowed) => {
  const { seen } = await startDesktop()
  expect(seen.permissionCheck(null, permission)).toBe(allowed)
  expect(await new Promise((answer) => seen.permissionRequest(null, permission, answer))).toBe(
    allowed,
  )
})

test('a window stays on its page, and opens no other window or view', async () => {
  const { window, seen } = await startDesktop()
  const { webContents } = window
  expect(isPrevented(webContents, 'will-navigate', { url: 'gunbai://gm/#/library' })).toBe(false)
  for (const url of ['file:///notes.txt', 'gunbai://player/', 'gunbai://gm/assets/', 'smb://a/b']) {
    expect(isPrevented(webContents, 'will-navigate', { url })).toBe(true)
    expect(webContents.windowOpenHandler({ url })).toEqual({ action: 'deny' })
  }
  expect(isPrevented(webContents, 'will-attach-webview')).toBe(true)
  expect(seen.boxes).toEqual([])
})

test('a web link goes to the browser only if the user agrees', async () => {
  const { window, seen } = await startDesktop()
  for (const [button, url] of ['https://yes.invalid/', 'https://no.invalid/'].entries()) {
    seen.chosenButton = button
    window.webContents.windowOpenHandler({ url })
    await new Promise(setImmediate)
  }
  expect(seen.boxes[1].message).toBe('Open no.invalid in your browser?')
  expect(seen.opened).toEqual(['https://yes.invalid/'])
})

test.each([{ url: 'https://example.invalid/' }, { parent: {} }])(
  'a frame with %o is not heard',
  async (frame) => {
    const { window, api } = await startDesktop()
    const stranger = pageOf(window, frame)
    void stranger.api.app.setPreferences({ theme: 'dark' })
    await expect(stranger.bridge.pickCampaign()).rejects.toThrow('another page')
    expect((await api.app.state()).theme).toBe('system')
  },
)

test('the player screen can neither change the campaign nor open a dialog', async () => {
  const { bridge, seen, api } = await startDesktop({ args: [await campaignNamed('Kept')] })
  await bridge.openPlayerScreen()
  const player = pageOf(seen.windows[1])
  await expect(player.api.campaign.update({ name: 'Lost' })).rejects.toThrow('notForPlayers')
  await expect(player.bridge.pickCampaign()).rejects.toThrow('No handler')
  expect((await api.campaign.get()).name).toBe('Kept')
})
