import { once } from 'node:events'
import { Worker } from 'node:worker_threads'

const STEPS = 200_000_000
const SPIN = `
  const { parentPort } = require('node:worker_threads')
  parentPort.on('message', (steps) => {
    let x = 1
    for (let step = 0; step < steps; step++) x = (Math.imul(x, 1664525) + step) | 0
    parentPort.postMessage(x)
  })`

/** Arithmetic with no memory and no messages: the most that a second thread gains on this machine. */
export function startControl() {
  const workers = [0, 1].map(() => new Worker(SPIN, { eval: true }))
  return {
    run: (threads: number) =>
      Promise.all(
        workers.slice(0, threads).map((worker) => {
          worker.postMessage(STEPS / threads)
          return once(worker, 'message')
        }),
      ),
    close: () => Promise.all(workers.map((worker) => worker.terminate())),
  }
}
