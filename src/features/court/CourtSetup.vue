<script setup lang="ts">
import { computed } from 'vue'
import type { Setup } from '@backend/rules/court/courtResolver'
import { api, say, t, useAnswer } from '@/app'
import { CombatantRoster } from '../encounters'
import type { SetupProps } from '../encounters/kind'
import { UiCard, UiInput, UiNumber, UiSegmented } from '@/ui'
import TopicField from './TopicField.vue'
import WarLink from './WarLink.vue'

const props = defineProps<SetupProps<Setup>>()
const { data: choices } = useAnswer(() => api.court.choices())

const involvements = computed(() =>
  (choices.value?.involvements ?? []).map(({ involvement, label }) => ({
    value: involvement,
    label: say(label),
  })),
)
const names = computed(() => ({
  a: props.setup.names.a || t('court.side.a'),
  b: props.setup.names.b || t('court.side.b'),
}))
</script>

<template>
  <UiCard>
    <div class="row top">
      <UiInput
        class="grow"
        :label="t('court.screen.mediator')"
        :model-value="setup.mediator"
        :save="(mediator) => configure({ mediator })"
      />
      <TopicField
        class="grow"
        :topic="setup.topic"
        :none="t('court.screen.eachTurn')"
        :save="(topic) => configure({ topic })"
      />
      <UiNumber
        :label="t('court.screen.tn')"
        integer
        :model-value="setup.tn"
        :save="(tn) => configure({ tn })"
      />
      <UiNumber
        :label="t('court.screen.turnsToWin')"
        integer
        :min="1"
        :model-value="setup.turnsToWin"
        :save="(turnsToWin) => configure({ turnsToWin })"
      />
      <UiNumber
        :label="t('court.screen.stake')"
        integer
        :min="0"
        :model-value="setup.stake"
        :save="(stake) => configure({ stake })"
      />
    </div>
    <div class="row top"><WarLink :encounter-id /></div>
  </UiCard>
  <CombatantRoster :names unarmed>
    <template #side="{ side }">
      <UiInput
        :label="t('court.screen.sideName')"
        :model-value="setup.names[side]"
        :save="(name) => configure({ names: { ...setup.names, [side]: name } })"
      />
    </template>
    <template #extra="{ combatant }">
      <UiSegmented
        small
        hide-label
        :label="t('court.screen.involvementOf', { name: combatant.name })"
        :options="involvements"
        :model-value="setup.involvements[combatant.id] ?? 'involved'"
        :save="
          (involvement) =>
            configure({ involvements: { ...setup.involvements, [combatant.id]: involvement } })
        "
      />
    </template>
  </CombatantRoster>
</template>
