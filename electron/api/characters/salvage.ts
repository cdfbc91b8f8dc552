import { z } from 'zod'
import { TABLE_ITEMS } from '../../rules/equipment/tables'
import { GuidedForm, PaperForm } from './formShapes'

export type Known = Record<'families' | 'schools' | 'skills', ReadonlySet<string>>

export interface Salvaged<Form> {
  /** The fields that could be read. */
  fields: Partial<Form>
  /** False when something had to be left out. */
  whole: boolean
}

/** Reads one form's text, field by field, and notes whether anything is left out. */
class Salvage {
  whole = true

  constructor(readonly known: Known) {}

  fields<Shape extends z.ZodRawShape>(
    form: z.ZodObject<Shape>,
    text: string,
  ): z.infer<z.ZodObject<Shape>> {
    const readable = this.keep(Object.entries(this.#objectIn(text)), ([key, value]) => {
      const field = Object.hasOwn(form.shape, key) ? form.shape[key] : undefined
      return field !== undefined && z.safeParse(field, value).success
    })
    return form.parse(Object.fromEntries(readable))
  }

  keep<Item>(items: Item[], isGood: (item: Item) => boolean): Item[] {
    const kept = items.filter(isGood)
    if (kept.length < items.length) this.whole = false
    return kept
  }

  id(id: string | null, table: { has(id: string): boolean }): string | null {
    return this.keep([id], (one) => one === null || table.has(one))[0] ?? null
  }

  bySkill<Held>(held: Record<string, Held>): Record<string, Held> {
    return Object.fromEntries(this.keep(Object.entries(held), ([id]) => this.known.skills.has(id)))
  }

  originAndArms({ origin, arms }: Partial<Pick<PaperForm, 'origin' | 'arms'>>): void {
    if (origin) {
      origin.family = this.id(origin.family, this.known.families)
      origin.school = this.id(origin.school, this.known.schools)
    }
    if (arms) {
      arms.weapons = this.keep(arms.weapons, (id) => TABLE_ITEMS.has(id))
      arms.armor = this.id(arms.armor, TABLE_ITEMS)
    }
  }

  #objectIn(text: string): Record<string, unknown> {
    try {
      return z.record(z.string(), z.unknown()).parse(JSON.parse(text))
    } catch {
      this.whole = false
      return {}
    }
  }
}

export function salvageGuided(text: string, known: Known): Salvaged<GuidedForm> {
  const salvage = new Salvage(known)
  const fields = salvage.fields(GuidedForm.partial(), text)
  const { origin, chosen, wishes } = fields
  salvage.originAndArms(fields)
  // Without its school, a free skill would be a rank for nothing.
  if (chosen) fields.chosen = origin?.school ? chosen.map((id) => salvage.id(id, known.skills)) : []
  if (wishes) {
    wishes.skills = salvage.bySkill(wishes.skills)
    wishes.emphases = salvage.bySkill(wishes.emphases)
  }
  return { fields, whole: salvage.whole }
}

export function salvagePaper(text: string, known: Known): Salvaged<PaperForm> {
  const salvage = new Salvage(known)
  const fields = salvage.fields(PaperForm.partial(), text)
  salvage.originAndArms(fields)
  fields.skills &&= salvage.keep(fields.skills, ({ skill }) => known.skills.has(skill))
  return { fields, whole: salvage.whole }
}
