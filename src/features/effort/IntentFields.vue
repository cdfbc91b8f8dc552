<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Move } from '@backend/rules/effort/moves'
import type { Intent } from '@backend/rules/effort/state'
import type { FighterView, View } from '@backend/rules/effort/view'
import { say, t } from '@/app'
import { SkillPicker } from '@/app/parts'
import { UiDialog, UiInput, UiNumber, UiSelect } from '@/ui'

const ANOTHER_ROLL = 'another'

const props = defineProps<{
  fighter: FighterView
  view: View
  send: (move: Move) => Promise<void>
}>()
const naming = ref(false)
const roll = ref<Extract<Intent, { kind: 'roll' }>>({
  kind: 'roll',
  skill: null,
  trait: 'agility',
  tn: null,
  note: '',
})

const keyOf = (intent: Intent): string =>
  intent.kind === 'cast' ? `cast ${intent.spell}` : intent.kind
const options = computed(() => {
  const { intents, intent, intentName } = props.fighter
  return [
    ...intents.map((one) => ({ value: keyOf(one.intent), label: say(one.name) })),
    ...(intent.kind === 'roll' ? [{ value: 'roll', label: say(intentName) }] : []),
    { value: ANOTHER_ROLL, label: t('effort.screen.namedRoll') },
  ]
})
const targets = computed(() => [
  { value: null, label: t('effort.screen.firstStanding') },
  ...props.view.fighters
    .filter(({ side, stands }) => stands && side !== props.fighter.side)
    .map(({ id, name }) => ({ value: id, label: name })),
])
const target = computed(() => {
  const { intent } = props.fighter
  const aimed = intent.kind === 'shoot' ? intent.target : null
  return targets.value.some(({ value }) => value === aimed) ? aimed : null
})
const traits = computed(() =>
  props.view.traits.map(({ trait, name }) => ({ value: trait, label: say(name) })),
)

function declare(intent: Intent): Promise<void> {
  return props.send({ type: 'intent', who: props.fighter.id, intent })
}

function choose(key: string): Promise<void> {
  const chosen = props.fighter.intents.find(({ intent }) => keyOf(intent) === key)
  if (chosen) return declare(chosen.intent)
  naming.value = true
  // The list goes back to the intent that stands, until the dialog declares another.
  return Promise.reject(new DOMException('', 'AbortError'))
}
</script>

<template>
  <UiSelect
    :label="t('effort.screen.intent')"
    :options
    :model-value="keyOf(fighter.intent)"
    :save="choose"
  />
  <UiSelect
    v-if="fighter.intent.kind === 'shoot'"
    class="span-2"
    :label="t('skirmish.option.target')"
    :options="targets"
    :model-value="target"
    :save="(target: string | null) => declare({ kind: 'shoot', target })"
  />
  <UiDialog
    v-model:open="naming"
    :title="t('effort.screen.rollTitle')"
    :description="fighter.name"
    :submit-label="t('effort.screen.declare')"
    :submit="() => declare({ ...roll })"
  >
    <UiInput v-model="roll.note" :label="t('effort.screen.note')" maxlength="200" />
    <div class="grid-3">
      <SkillPicker v-model="roll.skill" :label="t('effort.screen.skill')" />
      <UiSelect v-model="roll.trait" :label="t('effort.screen.trait')" :options="traits" />
      <UiNumber
        v-model="roll.tn"
        :label="t('effort.screen.tn')"
        integer
        optional
        :min="0"
        :max="1000"
      />
    </div>
  </UiDialog>
</template>
