import { z } from 'zod'
import { fromJson } from '../../db/json'
import { uniqueNames } from '../../formats/fileNames'
import { bullets, frontMatter, plain, prose, section, table } from '../../formats/markdown'
import { dateOf } from '../../rules/calendar/calendar'
import { STANDINGS } from '../../rules/character/standing'
import { traitName, TRAITS } from '../../rules/character/traits'
import { phrase, Value } from '../../rules/phrase'
import { trainingName } from '../../rules/warfare/unitValues'
import { titleOf } from '../encounters/stored'
import {
  armiesOf,
  booksOf,
  itemsOf,
  sheetsOf,
  skillLines,
  type ArmyView,
  type BookView,
  type ItemView,
  type Sheet,
} from './records'
import type { ExportedFile, Speaker } from './speaker'

const Logged = z.object({ text: Value })

/** Notes that link to each other. Each has a name of its own, since a wikilink gives no folder. */
class Vault {
  readonly files: ExportedFile[] = []
  readonly folders = new Map<string, string[]>()
  readonly #names = new Map<string, string>()
  readonly #unique = uniqueNames()

  constructor(readonly speaker: Speaker) {}

  name(kind: string, id: number, title: string): string {
    const name = this.#names.get(`${kind} ${id}`) ?? this.#unique(title)
    this.#names.set(`${kind} ${id}`, name)
    return name
  }

  link(kind: string | null, id: number | null, otherwise = ''): string {
    const name = this.#names.get(`${kind} ${id}`)
    return name ? `[[${name}]]` : plain(otherwise)
  }

  say(value: Value): string {
    return plain(this.speaker.word(value))
  }

  headings(...keys: string[]): string[] {
    return keys.map((key) => this.speaker.t(`exports.column.${key}`))
  }

  add(
    folder: string,
    kind: string,
    id: number,
    title: string,
    fields: Parameters<typeof frontMatter>[0],
    body: string[],
  ): void {
    const name = this.name(kind, id, title)
    const head = frontMatter({
      type: kind,
      aliases: name === title ? undefined : [title],
      ...fields,
    })
    const text = `${[head, `# ${plain(title)}`, ...body].filter(Boolean).join('\n\n')}\n`
    const place = folder && this.speaker.t(`exports.folder.${folder}`)
    this.files.push({ path: `${place && `${place}/`}${name}.md`, text })
    if (place)
      this.folders
        .set(place, this.folders.get(place) ?? [])
        .get(place)
        ?.push(`[[${name}]]`)
  }
}

function itemLine(vault: Vault, { gear, place, notes }: ItemView): string {
  return `${vault.say(gear.name)} (${vault.say(phrase(`equipment.place.${place}`))})${notes && ` — ${plain(notes)}`}`
}

function addCharacter(vault: Vault, sheet: Sheet, items: ItemView[]): void {
  const { t, word } = vault.speaker
  const { id, name, kind, player, clan, fate, insightRank, standing, xp, entries } = sheet
  const school = sheet.school ? word({ school: sheet.school }) : undefined
  const fields = {
    kind,
    player,
    clan,
    family: sheet.familyName,
    school,
    fate,
    insight: sheet.insight.total,
    insightRank,
    ...standing,
  }
  vault.add('characters', 'character', id, name, fields, [
    table(
      TRAITS.map((trait) => word(traitName(trait))),
      [TRAITS.map((trait) => String(sheet.traits[trait]))],
    ),
    table(
      STANDINGS.map((one) => word(phrase(`game.standing.${one}`))),
      [STANDINGS.map((one) => word({ points: standing[one] * 10 }))],
    ),
    table(vault.headings('insight', 'insightRank', 'xpEarned', 'xpSpent', 'wounds', 'money'), [
      [
        sheet.insight.total,
        insightRank,
        xp.earned,
        xp.spent,
        sheet.wounds,
        { zeni: sheet.zeni },
      ].map(word),
    ]),
    section(t('exports.column.ranks'), bullets(skillLines(vault.speaker, sheet).map(plain))),
    section(
      t('exports.entries'),
      bullets(
        entries.map(
          (entry) => `**${plain(entry.name)}**${entry.notes && ` — ${plain(entry.notes)}`}`,
        ),
      ),
    ),
    section(t('exports.folder.items'), bullets(items.map((item) => itemLine(vault, item)))),
    section(t('exports.column.notes'), prose(sheet.notes)),
  ])
}

function addBook(vault: Vault, book: BookView): void {
  const { t } = vault.speaker
  const { id, title, published, theme, thoroughness, volumes } = book
  vault.add(
    'books',
    'book',
    id,
    title,
    { authors: book.authors.map(({ name }) => name), published, theme, thoroughness, volumes },
    [
      section(
        t('exports.column.authors'),
        bullets(
          book.authors.map(({ characterId, name }) => vault.link('character', characterId, name)),
        ),
      ),
      section(t('exports.column.teaches'), bullets(book.lessons.map(plain))),
      section(t('exports.column.library'), bullets(book.libraries.map(plain))),
      section(t('exports.column.notes'), prose(book.notes)),
    ],
  )
}

function addArmy(vault: Vault, army: ArmyView): void {
  const { t } = vault.speaker
  const { id, name, faction, strength, power, general } = army
  const officers = [...(general ? [general] : []), ...army.officers]
  const units = army.units.map((unit) => [
    unit.name,
    unit.headCount,
    unit.type,
    trainingName(unit.values.training),
    unit.notes,
  ])
  vault.add('armies', 'army', id, name, { faction, general: general?.name, strength, power }, [
    section(
      t('exports.officers'),
      bullets(
        officers.map(
          (one) =>
            vault.link('character', one.characterId, one.name) +
            (one.title && `, ${plain(one.title)}`),
        ),
      ),
    ),
    section(
      t('exports.folder.units'),
      table(
        vault.headings('name', 'headCount', 'unitType', 'training', 'notes'),
        units.map((row) => row.map((cell) => vault.say(cell))),
      ),
    ),
    section(t('exports.column.notes'), prose(army.notes)),
  ])
}

async function addEncounters(vault: Vault): Promise<void> {
  const { db, word, t } = vault.speaker
  const encounters = await db
    .selectFrom('encounters')
    .select(['id', 'name', 'label', 'kind', 'day', 'status'])
    .where('status', '<>', 'draft')
    .orderBy('id')
    .execute()
  for (const { id, kind, day, status, ...named } of encounters) {
    const events = await db
      .selectFrom('encounter_events')
      .select(['event', 'secret'])
      .where('encounterId', '=', id)
      .orderBy('id')
      .execute()
    const lines = events.map(
      ({ event, secret }) =>
        vault.say(fromJson(Logged, event).text) + (secret ? ` #${t('exports.secretTag')}` : ''),
    )
    vault.add(
      'encounters',
      'encounter',
      id,
      word(titleOf(named)) || word({ day }),
      { kind, status, day: word({ day }) },
      [bullets(lines)],
    )
  }
}

async function addChronicle(vault: Vault): Promise<void> {
  const { db, t, word } = vault.speaker
  const events = await db.selectFrom('events').selectAll().orderBy('day').orderBy('id').execute()
  for (const [year, ofYear] of Map.groupBy(events, ({ day }) => dateOf(day).year)) {
    const days = [...Map.groupBy(ofYear, ({ day }) => day)].map(([day, ofDay]) => {
      const lines = ofDay.map(({ text, subjectKind, subjectId, secret }) =>
        [
          vault.say(fromJson(Value, text)),
          vault.link(subjectKind, subjectId),
          secret ? `#${t('exports.secretTag')}` : '',
        ]
          .filter(Boolean)
          .join(' '),
      )
      return section(word({ day }), bullets(lines))
    })
    vault.add('chronicle', 'year', year, `${t('exports.folder.chronicle')} ${year}`, { year }, days)
  }
}

/** A folder for Obsidian, the campaign's own note first. It is the GM's: secrets are in it, tagged. */
export async function vaultOf(speaker: Speaker): Promise<ExportedFile[]> {
  const { campaign, t, word } = speaker
  const vault = new Vault(speaker)
  const [sheets, books, armies] = [
    await sheetsOf(speaker),
    await booksOf(speaker),
    await armiesOf(speaker),
  ]
  const items = Map.groupBy(await itemsOf(speaker), ({ ownerId }) => ownerId)
  for (const sheet of sheets) addCharacter(vault, sheet, items.get(sheet.id) ?? [])
  for (const book of books) addBook(vault, book)
  for (const army of armies) addArmy(vault, army)
  await addEncounters(vault)
  await addChronicle(vault)
  vault.add('', 'campaign', campaign.id, campaign.name, { today: word({ day: campaign.today }) }, [
    ...[...vault.folders].map(([folder, links]) => section(folder, bullets(links))),
    section(
      t('exports.stash'),
      bullets((items.get(null) ?? []).map((item) => itemLine(vault, item))),
    ),
  ])
  return [...vault.files.slice(-1), ...vault.files.slice(0, -1)]
}
