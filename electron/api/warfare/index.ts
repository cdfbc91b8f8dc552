export { deeds, orders } from './choices'
export { deploy, deployment, setMap, terrains } from './deployment'
export { getMap, listMaps, removeMap, saveMap } from './maps'
export { addUnits, enlist } from './muster'
