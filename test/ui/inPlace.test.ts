import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { effectScope, ref } from 'vue'
import { CATCH_UP_MS, TYPING_PAUSE_MS, useInPlace } from '@/ui/forms/inPlace'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms)

function setUp() {
  const model = ref('old')
  const sent: string[] = []
  const orphans: string[] = []
  const waiting: { resolve: () => void; reject: (error: Error) => void }[] = []
  const save = (value: string) => {
    sent.push(value)
    return new Promise<void>((resolve, reject) => waiting.push({ resolve, reject }))
  }
  const scope = effectScope()
  const field = scope.run(() =>
    useInPlace({
      model: () => model.value,
      save: () => save,
      emit: () => {},
      orphaned: (reason) => orphans.push(reason),
    }),
  )!
  async function accept(stored?: string) {
    waiting.shift()!.resolve()
    await wait()
    if (stored !== undefined) model.value = stored
    await wait()
  }
  async function refuse(error: Error) {
    waiting.shift()!.reject(error)
    await wait()
  }
  return { model, sent, orphans, scope, field, accept, refuse }
}

test('typing is saved once, after a pause', async () => {
  const { field, sent } = setUp()
  field.type('a')
  await wait(TYPING_PAUSE_MS - 1)
  field.type('ab')
  await wait(TYPING_PAUSE_MS - 1)
  expect(sent).toEqual([])
  await wait(1)
  expect(sent).toEqual(['ab'])
})

test('leaving the field saves at once, and only what changed', () => {
  const { field, sent } = setUp()
  field.commit('old')
  field.type('new')
  field.finish()
  field.finish()
  expect(sent).toEqual(['new'])
})

test('a note edited twice without leaving it keeps the second text', async () => {
  const { field, sent, accept } = setUp()
  field.type('first')
  await wait(TYPING_PAUSE_MS)
  field.type('second')
  await wait(TYPING_PAUSE_MS)
  expect(sent).toEqual(['first'])
  await accept('first')
  expect(field.value.value).toBe('second')
  await accept('second')
  expect(sent).toEqual(['first', 'second'])
})

test('going back to the old value is saved although the model has not moved yet', async () => {
  const { field, sent, accept } = setUp()
  field.commit('new')
  field.commit('old')
  await accept()
  expect(sent).toEqual(['new', 'old'])
})

test('a model update never overwrites typing', async () => {
  const { field, model, accept } = setUp()
  field.type('a word ')
  await wait(TYPING_PAUSE_MS)
  await accept('a word')
  model.value = 'from elsewhere'
  await wait(CATCH_UP_MS)
  expect(field.value.value).toBe('a word ')
})

test('a saved value shows until the model catches up, then follows the model', async () => {
  const { field, model, accept } = setUp()
  field.commit('new')
  await accept()
  expect(field.value.value).toBe('new')
  model.value = 'New'
  await wait()
  expect(field.value.value).toBe('New')
})

test('a save that changes nothing gives way to the model', async () => {
  const { field, accept } = setUp()
  field.commit('old ')
  await accept()
  await wait(CATCH_UP_MS)
  expect(field.value.value).toBe('old')
})

test('a refused value stays beside its reason until it is mended', async () => {
  const { field, refuse } = setUp()
  field.commit('bad')
  await refuse(new Error('Too bad'))
  await wait(CATCH_UP_MS)
  expect([field.value.value, field.refusal.value]).toEqual(['bad', 'Too bad'])
  field.type('good')
  expect(field.refusal.value).toBeUndefined()
})

test('a refusal outlasts the late echo of an earlier save', async () => {
  const { field, model, accept, refuse } = setUp()
  field.commit('good')
  field.commit('bad')
  await accept()
  await refuse(new Error('Too bad'))
  model.value = 'good'
  await wait()
  expect([field.value.value, field.refusal.value]).toEqual(['bad', 'Too bad'])
})

test('declining to force a limit restores the model in silence', async () => {
  const { field, refuse } = setUp()
  field.commit('too much')
  await refuse(new DOMException('Declined', 'AbortError'))
  expect([field.value.value, field.refusal.value]).toEqual(['old', undefined])
})

test('a field that goes away saves its text, and reports a refusal elsewhere', async () => {
  const { field, scope, sent, orphans, refuse } = setUp()
  field.type('last words')
  scope.stop()
  expect(sent).toEqual(['last words'])
  await refuse(new Error('Disk full'))
  expect(orphans).toEqual(['Disk full'])
})

test('without a save function every keystroke goes to the model', () => {
  const model = ref('')
  const field = effectScope().run(() =>
    useInPlace({
      model: () => model.value,
      save: () => undefined,
      emit: (text) => (model.value = text.toUpperCase()),
    }),
  )!
  field.type('a')
  expect(field.value.value).toBe('A')
})
