import { checkJson, checkLoads, type Check } from '../check/checking'
import { loadAnimal } from './animal'
import { checkAllMarks } from './marks'
import { MadeTest } from './tests'

const check: Check = async (checking) => {
  const { db } = checking
  checkJson(checking, 'usagi_tests', 'test', MadeTest)
  const cast = await db.selectFrom('usagi_characters').select(['id', 'name']).execute()
  for (const { id, name } of cast) {
    await checkLoads(checking, name, () => loadAnimal(checking, id))
    await checkLoads(checking, name, () => checkAllMarks(db, id))
  }
}

export default check
