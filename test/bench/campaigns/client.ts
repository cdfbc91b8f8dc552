import type { Backend } from '../../../electron/api/backend'
import type { Api } from '../../../electron/api/client'

/** Each answer is also written as JSON, as a host would. */
export function clientOf(backend: Backend): Api {
  const method = (name: string) => async (input: unknown) => {
    const result = await backend.call(name, input).catch((error) => {
      throw new Error(`${name}: ${JSON.stringify(error.failure)}`)
    })
    return JSON.parse(JSON.stringify(result))
  }
  const group = (name: string) =>
    new Proxy({}, { get: (_, member) => method(`${name}.${String(member)}`) })
  return new Proxy(
    {},
    { get: (_, name) => (name === 'then' ? undefined : group(String(name))) },
  ) as Api
}
