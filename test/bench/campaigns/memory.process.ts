import { Backend } from '../../../electron/api/backend'
import { bundled } from '../harness'
import { CALLS, open } from './calls'
import { clientOf } from './client'

const campaign = JSON.parse(process.argv[2])
const backend = new Backend({ home: campaign.home, workerPath: bundled('worker') })
const api = clientOf(backend)
for (const call of [open, ...Object.values(CALLS)]) await call(api, campaign)
console.log(JSON.stringify({ kilobytes: process.resourceUsage().maxRSS }))
process.exit()
