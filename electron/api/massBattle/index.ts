export { lists, setOpportunities, setTable } from './lists'
export { choices, muster } from './muster'
