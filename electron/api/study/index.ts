export { reader, rights } from './courses'
export { findBooks } from './finder'
export { logHours, setUsedRights } from './hours'
export { enqueue, plan, plans, setPlan, waiting } from './plans'
