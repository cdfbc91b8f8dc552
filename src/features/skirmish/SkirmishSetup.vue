<script setup lang="ts">
import type { Setup } from '@backend/rules/skirmish/skirmishResolver'
import { t } from '@/app'
import { UiChip } from '@/ui'
import { CombatantRoster } from '../encounters'
import type { SetupProps } from '../encounters/kind'

const MARKS = ['simpleAttacks', 'fourLegs'] as const

const props = defineProps<SetupProps<Setup>>()

function mark(id: string, key: (typeof MARKS)[number], on = false): Promise<void> {
  const { fighters } = props.setup
  const before = fighters[id] ?? { simpleAttacks: false, fourLegs: false, conditions: [] }
  return props.configure({ fighters: { ...fighters, [id]: { ...before, [key]: on } } })
}
</script>

<template>
  <CombatantRoster>
    <template #extra="{ combatant: { id, name } }">
      <div class="row tight" role="group" :aria-label="name">
        <UiChip
          v-for="key in MARKS"
          :key
          :label="t(`skirmish.screen.${key}`)"
          :model-value="setup.fighters[id]?.[key] ?? false"
          @update:model-value="mark(id, key, $event)"
        />
      </div>
    </template>
  </CombatantRoster>
</template>
