<script setup lang="ts">
import { computed } from 'vue'
import type { Move } from '@backend/rules/massBattle/massBattleResolver'
import type { ArmyView } from '@backend/rules/massBattle/view'
import { say, t } from '@/app'
import { UiNumber } from '@/ui'
import { tenths } from './tenths'

const props = defineProps<{
  army: ArmyView
  locked: boolean
  send: (move: Move) => Promise<void>
}>()

const share = computed(() => {
  const { losses, troops } = props.army.army
  return troops > 0 ? tenths((100 * losses) / troops) : 0
})
const struck = computed(() => props.army.losses.filter(({ lost }) => lost > 0))
</script>

<template>
  <div class="row top">
    <UiNumber
      :label="t('massBattle.board.losses')"
      integer
      :min="0"
      :disabled="locked"
      :model-value="army.army.losses"
      :save="(troops) => send({ type: 'losses', side: army.side, losses: { troops } })"
    />
    <UiNumber
      :label="t('massBattle.board.share')"
      unit="%"
      :min="0"
      :max="100"
      :disabled="locked"
      :model-value="share"
      :save="(percent) => send({ type: 'losses', side: army.side, losses: { percent } })"
    />
  </div>
  <p v-if="struck.length > 0" class="small muted">
    {{ struck.map(({ unit, lost }) => `${unit.name}\u00a0${say(-lost)}`).join(' · ') }}
  </p>
</template>
