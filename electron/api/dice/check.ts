import { Rolled } from '../../rules/dice/dice'
import { Roll } from '../../rules/dice/roll'
import { Value } from '../../rules/phrase'
import { checkJson, type Check } from '../check/checking'

const check: Check = (checking) => {
  checkJson(checking, 'rolls', 'what', Value)
  checkJson(checking, 'rolls', 'roll', Roll)
  checkJson(checking, 'rolls', 'rolled', Rolled)
}

export default check
