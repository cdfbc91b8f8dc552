import { once } from 'node:events'
import { WebSocket } from 'ws'
import type { Api } from '../../../electron/api/client'

/** Sends one request, and resolves with its last reply. */
export type Ask = (request: { method: string; input: unknown; force: boolean }) => Promise<{
  result?: unknown
  failure?: unknown
}>

/** A connection of the test's own to a browser host. */
export async function dial(address: string) {
  const socket = new WebSocket(new URL('socket', address))
  const waiting = new Map()
  let lastId = 0
  socket.on('message', (data) => {
    const reply = JSON.parse(String(data))
    if (!('progress' in reply)) waiting.get(reply.id)?.(reply)
  })
  await once(socket, 'open')
  socket.on('error', () => {})
  const ask: Ask = (request) =>
    new Promise((resolve) => {
      waiting.set(++lastId, resolve)
      socket.send(JSON.stringify({ ...request, id: lastId }))
    })
  return { socket, ask }
}

export function apiOver(ask: Ask, force = false): Api {
  const call = async (method, input = {}) => {
    const { result, failure } = await ask({ method, input, force })
    if (failure)
      throw Object.assign(new Error(`${method}: ${JSON.stringify(failure)}`), { failure })
    return result
  }
  const group = (name) =>
    new Proxy({}, { get: (_, member) => (input) => call(`${name}.${String(member)}`, input) })
  return new Proxy({}, { get: (_, name) => group(String(name)) })
}
