<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { Move } from '@backend/rules/effort/moves'
import type { Cause, Disadvantage } from '@backend/rules/effort/state'
import type { FighterView, View } from '@backend/rules/effort/view'
import { say, t } from '@/app'
import { UiButton, UiChip, UiDialog, UiInput, UiSelect, UiStepper } from '@/ui'

const props = defineProps<{
  fighter: FighterView
  causes: View['causes']
  send: (move: Move) => Promise<void>
}>()
const adding = ref(false)
const cause = ref<Cause>('lowerGround')
const count = ref(1)
const label = ref('')

const options = computed(() =>
  props.causes.map((one) => ({ value: one.cause, label: say(one.name) })),
)
/** Those that the app counts come first among the terms, and those that were picked last. */
const counted = computed(() => {
  const { disadvantages, picked } = props.fighter
  return disadvantages.terms.slice(0, disadvantages.terms.length - picked.length)
})
watch(cause, (now) => (count.value = props.causes.find((one) => one.cause === now)?.least ?? 1))

function replace(disadvantages: Disadvantage[]): Promise<void> {
  return props.send({
    type: 'disadvantages',
    who: props.fighter.id,
    disadvantages: disadvantages.map(({ cause, count, label }) => ({ cause, count, label })),
  })
}

function add(): Promise<void> {
  const named = cause.value === 'other'
  const others = props.fighter.picked.filter((one) => named || one.cause !== cause.value)
  return replace([
    ...others,
    { cause: cause.value, count: count.value, label: named ? label.value : undefined },
  ])
}
</script>

<template>
  <div class="row tight" role="group" :aria-label="t('effort.screen.disadvantages')">
    <span class="eyebrow">{{ t('effort.screen.disadvantages') }}</span>
    <strong class="num">{{ fighter.disadvantages.count }}</strong>
    <UiChip
      v-for="({ source, rolled = 0 }, index) in counted"
      :key="index"
      :label="t('effort.term.counted', { cause: source, number: -rolled })"
    />
    <UiChip
      v-for="(one, index) in fighter.picked"
      :key="`picked ${index}`"
      :label="t('effort.term.counted', { cause: one.name, number: one.count })"
      @remove="replace(fighter.picked.filter((other) => other !== one))"
    />
    <UiButton
      small
      :icon="Plus"
      :label="t('effort.screen.addDisadvantage')"
      @click="adding = true"
    />
    <UiDialog
      v-model:open="adding"
      size="small"
      :title="t('effort.screen.addDisadvantage')"
      :description="fighter.name"
      :submit-label="t('app.add')"
      :submit="add"
    >
      <UiSelect v-model="cause" :label="t('effort.screen.cause')" :options />
      <UiInput
        v-if="cause === 'other'"
        v-model="label"
        :label="t('app.nameField')"
        maxlength="200"
      />
      <UiStepper v-model="count" :label="t('effort.screen.diceLost')" :min="1" :max="100" />
    </UiDialog>
  </div>
</template>
