import { parentPort } from 'node:worker_threads'
import { failureOf } from './frame/failure'
import { runTask } from './frame/task'
import type { Task, WorkerMessage } from './frame/workers'

const send = (message: WorkerMessage): void => parentPort?.postMessage(message)

parentPort?.on('message', (task: Task) => {
  runTask(task, (progress) => send({ progress })).then(
    (result) => send({ result }),
    (error: unknown) => send({ failure: failureOf(error, task.campaign?.path) }),
  )
})
