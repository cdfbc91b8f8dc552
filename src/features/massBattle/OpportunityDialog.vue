<script setup lang="ts">
import { reactive, ref } from 'vue'
import type { Opportunity } from '@backend/rules/massBattle/opportunity'
import { say, t } from '@/app'
import { SkillPicker } from '@/app/parts'
import { UiCheckbox, UiDialog, UiInput, UiNumber, UiTextarea } from '@/ui'

const props = defineProps<{
  opportunity: Opportunity
  save: (changed: Opportunity) => Promise<unknown>
}>()
const emit = defineEmits<{ close: [] }>()

const REWARDS = ['glory', 'honor', 'own', 'enemy', 'ownOnFailure'] as const
const draft = reactive({
  ...props.opportunity,
  name: say(props.opportunity.name),
  task: say(props.opportunity.task),
})
const fight = ref(draft.roll === null)
const skill = ref(draft.roll?.skill ?? 'battle')
const tn = ref(draft.roll?.tn ?? 20)

// Words left as they were keep both their languages, and a skill left as it was keeps its trait.
function submit(): Promise<unknown> {
  const { name, task, roll } = props.opportunity
  const trait = roll?.skill === skill.value ? roll.trait : undefined
  return props.save({
    ...draft,
    name: draft.name === say(name) ? name : draft.name,
    task: draft.task === say(task) ? task : draft.task,
    roll: fight.value ? null : { skill: skill.value, trait, tn: tn.value },
  })
}
</script>

<template>
  <UiDialog
    open
    :title="t('massBattle.event.heroic')"
    :description="t('massBattle.settings.rewardHint')"
    :submit
    :submit-label="t('app.save')"
    @update:open="emit('close')"
  >
    <UiInput v-model="draft.name" :label="t('app.nameField')" required />
    <UiTextarea v-model="draft.task" :label="t('massBattle.settings.task')" :rows="2" />
    <UiCheckbox v-model="fight" :label="t('massBattle.settings.byFight')" />
    <div v-if="!fight" class="row bottom">
      <SkillPicker v-model="skill" class="grow" :label="t('massBattle.settings.skill')" />
      <UiNumber v-model="tn" :label="t('game.tn')" integer :min="0" :max="200" />
    </div>
    <div class="grid-3 bottom">
      <UiNumber
        v-for="part in REWARDS"
        :key="part"
        v-model="draft[part]"
        :label="t(`massBattle.reward.${part}`)"
        integer
        :min="-100"
        :max="100"
      />
    </div>
  </UiDialog>
</template>
