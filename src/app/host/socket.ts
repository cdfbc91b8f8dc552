import type { Host } from './abilities'

const FIRST_WAIT = 250
const LONGEST_WAIT = 4000

/** A WebSocket that comes back by itself. The page's own path holds the token. */
export function socketLine(): Pick<Host, 'send' | 'listen'> {
  const waiting: string[] = []
  let socket: WebSocket | undefined

  function dial(onText: (text: string) => void, onLine: (up: boolean) => void, wait: number): void {
    const address = new URL('socket', location.href)
    address.protocol = 'ws:'
    const opening = new WebSocket(address)
    socket = opening
    opening.onmessage = ({ data }) => onText(String(data))
    opening.onopen = () => {
      wait = FIRST_WAIT
      for (const text of waiting.splice(0)) opening.send(text)
      onLine(true)
    }
    opening.onclose = () => {
      // The caller takes its unanswered requests for lost, so they must not run later.
      waiting.length = 0
      onLine(false)
      setTimeout(() => dial(onText, onLine, Math.min(2 * wait, LONGEST_WAIT)), wait)
    }
  }

  return {
    send(text) {
      if (socket?.readyState === WebSocket.OPEN) socket.send(text)
      else waiting.push(text)
    },
    listen: (onText, onLine) => dial(onText, onLine, FIRST_WAIT),
  }
}
