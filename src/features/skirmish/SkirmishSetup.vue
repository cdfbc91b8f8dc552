<script setup lang="ts">
import { ChevronsRight, PawPrint } from '@lucide/vue'
import type { Setup } from '@backend/rules/skirmish/skirmishResolver'
import { t } from '@/app'
import { UiButton } from '@/ui'
import { CombatantRoster } from '../encounters'
import type { SetupProps } from '../encounters/kind'

const MARKS = ['simpleAttacks', 'fourLegs'] as const

const ICONS = { simpleAttacks: ChevronsRight, fourLegs: PawPrint }

const props = defineProps<SetupProps<Setup>>()

function toggle(id: string, key: (typeof MARKS)[number]): Promise<void> {
  const { fighters } = props.setup
  const before = fighters[id] ?? { simpleAttacks: false, fourLegs: false, conditions: [] }
  return props.configure({ fighters: { ...fighters, [id]: { ...before, [key]: !before[key] } } })
}
</script>

<template>
  <CombatantRoster>
    <template #marks="{ combatant: { id, name } }">
      <div class="row tight nowrap" role="group" :aria-label="name">
        <UiButton
          v-for="key in MARKS"
          :key
          small
          :icon="ICONS[key]"
          :variant="setup.fighters[id]?.[key] ? 'danger' : 'quiet'"
          :label="t(`skirmish.screen.${key}`)"
          :aria-pressed="setup.fighters[id]?.[key] ?? false"
          @click="toggle(id, key)"
        />
      </div>
    </template>
  </CombatantRoster>
  <p class="row small muted">
    <template v-for="key in MARKS" :key
      ><component :is="ICONS[key]" :size="14" /> {{ t(`skirmish.screen.${key}`) }}</template
    >
  </p>
</template>
