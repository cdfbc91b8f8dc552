import { setTimeout as sleep } from 'node:timers/promises'

const LONGEST_WAIT = 15_000
const QUIET = 150

/** Returns a function that waits until the page has its files and its answers, and is drawn. */
export function followCalls(page) {
  const pending = new Set()
  let lastHeard = 0
  const heard = (key, waiting) => {
    pending[waiting ? 'add' : 'delete'](key)
    lastHeard = Date.now()
  }
  page.on('request', (request) => heard(request, true))
  page.on('requestfinished', (request) => heard(request, false))
  page.on('requestfailed', (request) => heard(request, false))
  page.on('load', () => heard('load', false))
  page.on('websocket', (socket) => {
    pending.clear()
    // Until its first request, the page has not begun to load its screen.
    heard('socket', true)
    socket.on('framesent', ({ payload }) => {
      const { id } = JSON.parse(payload)
      heard('socket', false)
      heard(id, id !== undefined)
    })
    socket.on('framereceived', ({ payload }) => {
      const { id, progress } = JSON.parse(payload)
      heard(id, progress !== undefined)
    })
  })

  const drawn = () =>
    page.evaluate('document.fonts.ready.then(() => new Promise(requestAnimationFrame))')
  return async () => {
    const end = Date.now() + LONGEST_WAIT
    do {
      await sleep(QUIET)
      await drawn()
    } while ((pending.size > 0 || Date.now() - lastHeard < QUIET) && Date.now() < end)
  }
}
