<script setup lang="ts">
import { reactive, ref } from 'vue'
import type { Move } from '@backend/rules/usagi/usagiResolver'
import type { FighterView } from '@backend/rules/usagi/view'
import { t } from '@/app'
import { UiCheckbox, UiDialog, UiInput, UiStepper } from '@/ui'

const FLAGS = ['focused', 'reeling', 'prone', 'hidden'] as const

const props = defineProps<{ fighter: FighterView; send: (move: Move) => Promise<void> }>()
defineEmits<{ close: [] }>()

const { hits, hitsToFall, focused, reeling, prone, hidden } = props.fighter
const draft = reactive({ hits, hitsToFall, focused, reeling, prone, hidden })
const conditions = ref(props.fighter.conditions.join(', '))
const reason = ref('')

function save(): Promise<void> {
  const changes = {
    ...draft,
    conditions: conditions.value.split(',').filter((one) => one.trim() !== ''),
  }
  return props.send({ type: 'adjust', who: props.fighter.id, changes, reason: reason.value })
}
</script>

<template>
  <UiDialog
    open
    :title="fighter.name"
    :submit="save"
    :submit-label="t('app.save')"
    @update:open="$emit('close')"
  >
    <div class="grid-2">
      <UiStepper v-model="draft.hits" :label="t('usagi.hits')" :min="0" :max="1000" />
      <UiStepper
        v-model="draft.hitsToFall"
        :label="t('usagi.cast.hitsToFall')"
        :min="1"
        :max="20"
      />
      <UiCheckbox
        v-for="flag in FLAGS"
        :key="flag"
        v-model="draft[flag]"
        :label="t(`usagi.fight.${flag}`)"
      />
    </div>
    <UiInput
      v-model="conditions"
      :label="t('usagi.fight.conditions')"
      :hint="t('usagi.fight.conditionsHint')"
    />
    <UiInput
      v-model="reason"
      :label="t('app.reason')"
      :hint="t('encounters.stepIn.reasonHint')"
      maxlength="500"
    />
  </UiDialog>
</template>
