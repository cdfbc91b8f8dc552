<script setup lang="ts">
import { ref, watch } from 'vue'
import type { Move, View } from '@backend/rules/skirmish/skirmishResolver'
import { t } from '@/app'
import { UiCard } from '@/ui'
import TrackerRow from './TrackerRow.vue'

const props = defineProps<{ view: View; locked: boolean; send: (move: Move) => Promise<void> }>()
defineEmits<{ stepIn: [id: string] }>()
const body = ref<HTMLElement>()

watch(
  () => props.view.turn?.who,
  () => {
    if (props.view.activeDuel === null)
      body.value?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' })
  },
  { flush: 'post' },
)
</script>

<template>
  <UiCard class="tracker">
    <table :aria-label="t('skirmish.screen.order')">
      <thead>
        <tr>
          <th scope="col" class="right">{{ t('skirmish.screen.initiative') }}</th>
          <th scope="col">{{ t('skirmish.screen.fighter') }}</th>
          <th scope="col">{{ t('game.wounds') }}</th>
          <th scope="col" class="right">{{ t('skirmish.screen.tn') }}</th>
          <th scope="col" class="right">{{ locked ? '' : t('skirmish.screen.toHit') }}</th>
        </tr>
      </thead>
      <tbody ref="body">
        <TrackerRow
          v-for="fighter in view.fighters"
          :key="fighter.id"
          :fighter
          :view
          :locked
          :send
          @step-in="$emit('stepIn', fighter.id)"
        />
      </tbody>
    </table>
  </UiCard>
</template>

<style scoped>
.tracker {
  position: relative;
  padding: 4px 6px;
  overflow: auto;
}

table {
  width: 100%;
}

th {
  padding: 2px 4px;
  white-space: nowrap;
}
</style>
