export { levers, run } from './run'
export { play } from './spread'
