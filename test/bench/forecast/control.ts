import { once } from 'node:events'
import { Worker } from 'node:worker_threads'

const LAPS = 4000
// Short laps, so that every run is of the same compiled function.
const SPIN = `
  const { parentPort } = require('node:worker_threads')
  function lap(x) {
    for (let step = 0; step < 100_000; step++) x = (Math.imul(x, 1664525) + step) | 0
    return x & 0xffff
  }
  parentPort.on('message', (laps) => {
    let x = 1
    while (laps-- > 0) x = lap(x)
    parentPort.postMessage(x)
  })`

/** Arithmetic with no memory and no messages: the most that a second thread gains on this machine. */
export function startControl() {
  const workers = [0, 1].map(() => new Worker(SPIN, { eval: true }))
  return {
    run: (threads: number) =>
      Promise.all(
        workers.slice(0, threads).map((worker) => {
          worker.postMessage(LAPS / threads)
          return once(worker, 'message')
        }),
      ),
    close: () => Promise.all(workers.map((worker) => worker.terminate())),
  }
}
