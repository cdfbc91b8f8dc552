import { uniqueNames } from '../../../formats/fileNames'
import { frontMatter, plain } from '../../../formats/markdown'
import type { Value } from '../../../rules/phrase'
import type { ExportedFile, Speaker } from '../speaker'

/** Notes that link to each other. Each has a name of its own, since a wikilink gives no folder. */
export class Vault {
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

  link(kind: string | null, id: number | null, otherwise = '', shown?: string): string {
    const name = this.#names.get(`${kind} ${id}`)
    if (!name) return plain(shown ?? otherwise)
    return shown ? `[[${name}|${shown}]]` : `[[${name}]]`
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
