<script setup lang="ts">
import type { Side } from '@backend/rules/encounter/combatant'
import type { Value } from '@backend/rules/phrase'
import { say } from '@/app'
import { UiCard } from '@/ui'
import type { Shown } from './token'

defineProps<{ armies: { side: Side; name: Value }[]; units: readonly Shown[] }>()
defineSlots<{ default(props: { unit: Shown }): unknown }>()
</script>

<template>
  <div class="grid-2 grow">
    <UiCard v-for="{ side, name } in armies" :key="side" serif :title="say(name)">
      <ul class="plain-list stack tight">
        <li v-for="unit in units.filter((one) => one.side === side)" :key="unit.id">
          <slot :unit />
        </li>
      </ul>
    </UiCard>
  </div>
</template>
