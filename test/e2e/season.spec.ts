import { CHAPTERS } from './season/chapters'
import { Gm } from './season/gm'
import { keyboard, pointer } from './season/hands'
import { expect, test } from './support/app'

const WAYS = [
  { title: 'in French, with the pointer', language: 'fr', theme: 'light', hands: pointer },
  { title: 'in English, dark, from the keyboard', language: 'en', theme: 'dark', hands: keyboard },
] as const

for (const { title, language, theme, hands } of WAYS) {
  test(`a whole season is played through the screens, ${title}`, async ({ app }) => {
    test.setTimeout(30 * 60_000)
    await app.start({ campaign: false, language, theme })
    const gm = new Gm(app, language, hands)
    for (const [chapter, play] of CHAPTERS) await test.step(chapter, () => play(gm))
    expect(await app.api.check.run()).toMatchObject({ ok: true, faults: [] })
  })
}
