import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { rendererFiles, SAFETY_HEADERS } from '../hosting/rendererFiles'
import type { Gate } from './gate'

export type Explain = (reason: 'forbidden' | 'notFound' | 'readOnly') => string

function hasBody({ headers }: IncomingMessage): boolean {
  return Number(headers['content-length'] ?? 0) > 0 || 'transfer-encoding' in headers
}

function redirect(response: ServerResponse, location: string): void {
  response.writeHead(302, { ...SAFETY_HEADERS, Location: location }).end()
}

/** HTTP only hands out the renderer. Calls and uploads cross the socket, so no body is accepted. */
export function pages(gate: Gate, explain: Explain): RequestListener {
  const fileNamed = rendererFiles()

  return async (request, response) => {
    const refuse = (status: number, reason: Parameters<Explain>[0]): void => {
      const headers = { 'Content-Type': 'text/plain; charset=utf-8', Connection: 'close' }
      response.writeHead(status, { ...SAFETY_HEADERS, ...headers }).end(explain(reason))
    }
    const admitted = gate.admit(request)
    // Browsers ask for this by themselves, without the token.
    if (request.url === '/favicon.ico') return void response.writeHead(204).end()
    if (!admitted) return refuse(403, 'forbidden')
    if (hasBody(request)) return refuse(413, 'readOnly')
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(405, 'readOnly')

    const { role, name } = admitted
    if (name === undefined) return redirect(response, `/${gate.tokens[role]}/`)
    if (name === 'player') return redirect(response, `/${gate.tokens.player}/#/player`)
    const file = await fileNamed(name).catch(() => undefined)
    if (!file) return refuse(404, 'notFound')
    response.writeHead(200, file.headers).end(file.body)
  }
}
