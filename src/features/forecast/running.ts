import { onScopeDispose, shallowReactive } from 'vue'
import { api, CallError, type InputOf, type ResultOf } from '@/app'

export type Forecast = ResultOf<typeof api.forecasts.run>

export interface Running {
  forecast: Forecast | undefined
  /** From 0 to 1, while games are being played. */
  done: number | undefined
  error: string | undefined
  start(input: InputOf<typeof api.forecasts.run>): Promise<void>
  stop(): void
}

/** One forecast at a time: starting another, or leaving, cancels the one under way. */
export function useRunning(): Running {
  let controller = new AbortController()
  const running: Running = shallowReactive({
    forecast: undefined,
    done: undefined,
    error: undefined,
    stop() {
      controller.abort()
      running.forecast = running.done = running.error = undefined
    },
    async start(input) {
      running.stop()
      const { signal } = (controller = new AbortController())
      const progress = (done: number): void => {
        if (!signal.aborted) running.done = done
      }
      progress(0)
      try {
        const forecast = await api.forecasts.run(input, { signal, progress })
        if (!signal.aborted) running.forecast = forecast
      } catch (error) {
        if (!(error instanceof CallError)) throw error
        if (!signal.aborted) running.error = error.message
      } finally {
        if (!signal.aborted) running.done = undefined
      }
    },
  })
  onScopeDispose(running.stop)
  return running
}
