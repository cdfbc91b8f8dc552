export { lists, setOpportunities, setTable } from './lists'
