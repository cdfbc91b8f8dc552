import { BattleMap } from '../../rules/warfare/battleMap'
import { checkJson, type Check } from '../check/checking'

const check: Check = (checking) => checkJson(checking, 'battle_maps', 'squares', BattleMap)

export default check
