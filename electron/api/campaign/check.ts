import { Value } from '../../rules/phrase'
import { checkJson, type Check } from '../check/checking'

const check: Check = (checking) => checkJson(checking, 'events', 'text', Value)

export default check
