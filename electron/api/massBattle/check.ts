import { phrase } from '../../rules/phrase'
import { checkLoads, type Check } from '../check/checking'
import { loadBattleLists } from './lists'

const check: Check = (checking) =>
  checkLoads(checking, phrase('check.battleLists'), () => loadBattleLists(checking.db))

export default check
