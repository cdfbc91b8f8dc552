export { award } from './award'
export { buy } from './buy'
export { refund } from './refund'
export { giveUpSchoolRank, takeSchoolRank } from './schoolRanks'
