<script setup lang="ts">
import type { Lane } from '@backend/rules/massBattle/view'
import { say, t } from '@/app'
import { useFigures } from '@/ui'
import { tenths } from './tenths'

defineProps<{ lanes: Lane[]; current: number | null }>()
const { percent } = useFigures()
</script>

<template>
  <table class="small">
    <thead>
      <tr>
        <th>{{ t('massBattle.board.engagement') }}</th>
        <th class="num">{{ t('massBattle.roll.wounds') }}</th>
        <th class="num">{{ t('massBattle.reward.glory') }}</th>
        <th class="num">{{ t('massBattle.event.duel') }}</th>
        <th class="num">{{ t('massBattle.board.heroics') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="lane in lanes"
        :key="lane.engagement"
        :class="{ selected: lane.engagement === current }"
      >
        <th scope="row">{{ say(lane.label) }}</th>
        <td class="num">{{ say(tenths(lane.wounds)) }}</td>
        <td class="num">{{ say(tenths(lane.glory)) }}</td>
        <td class="num">{{ percent(lane.duel) }}</td>
        <td class="num">{{ percent(lane.heroic) }}</td>
      </tr>
    </tbody>
  </table>
</template>
