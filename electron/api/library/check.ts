import { Modifiers } from '../../rules/character/modifier'
import { phrase } from '../../rules/phrase'
import { checkJson, type Check } from '../check/checking'
import { loadLoans } from './loans'

const check: Check = async (checking) => {
  checkJson(checking, 'books', 'modifiers', Modifiers)
  for (const { title, lentDay, dueDay } of await loadLoans(checking.db, {})) {
    if (dueDay !== null && dueDay < lentDay)
      checking.fault(phrase('check.dueBeforeLent', { title }))
  }
}

export default check
