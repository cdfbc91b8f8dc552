export { choices } from './choices'
export { createWar, linkBattle, nextBattle, removeWar, updateWar, warOf, wars } from './wars'
