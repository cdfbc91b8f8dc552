import { SCHOOLS } from '../rules/character/schools'
import { SKILLS, type Skill } from '../rules/character/skills'
import type { Names } from '../rules/phrase'
import { refuse } from '../rules/refusal'
import type { Db } from './schema'

export async function loadOwnSkills(db: Db): Promise<Skill[]> {
  const rows = await db.selectFrom('own_skills').selectAll().execute()
  return rows.map(({ key, name, trait, type, skillGroup }) => ({
    id: key,
    en: name,
    fr: name,
    trait,
    type,
    group: skillGroup ?? undefined,
    tags: [],
  }))
}

/** A skill of the table or of the campaign; any other id is refused. */
export async function loadSkill(db: Db, id: string): Promise<Skill> {
  return (
    SKILLS.get(id) ??
    (await loadOwnSkills(db)).find((skill) => skill.id === id) ??
    refuse('input.unknownSkill', { id })
  )
}

/** The names of the campaign's own skills and schools, by id, for whoever puts phrases into words. */
export async function loadOwnNames(db: Db): Promise<Record<string, Names>> {
  const rows = await db
    .selectFrom('own_skills')
    .select(['key', 'name'])
    .unionAll(db.selectFrom('own_schools').select(['key', 'name']))
    .execute()
  return Object.fromEntries(rows.map(({ key, name }) => [key, { en: name, fr: name }]))
}

export async function teachesSpells(db: Db, school: string): Promise<boolean> {
  const found =
    SCHOOLS.get(school) ??
    (await db.selectFrom('own_schools').select('kind').where('key', '=', school).executeTakeFirst())
  return found?.kind === 'shugenja'
}
