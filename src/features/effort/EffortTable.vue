<script setup lang="ts">
import type { Move } from '@backend/rules/effort/moves'
import type { FighterView } from '@backend/rules/effort/view'
import { t } from '@/app'
import { ExplainedValue } from '@/app/parts'
import { UiButton, UiCheckbox, useFigures } from '@/ui'

const COLUMNS = ['effortCount', 'initiative', 'hit', 'tn', 'hits', 'isHit'] as const

const props = defineProps<{ fighter: FighterView; send: (move: Move) => Promise<void> }>()
const { percent } = useFigures()

const chance = (value: number | null): string => (value === null ? '–' : percent(value))

function choose(count: number, once = props.fighter.efforts.once): Promise<void> {
  return props.send({ type: 'efforts', who: props.fighter.id, count, once })
}
</script>

<template>
  <table :aria-label="t('effort.option.efforts')">
    <thead>
      <tr>
        <th v-for="column in COLUMNS" :key="column" scope="col">
          {{ t(`effort.screen.${column}`) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="choice in fighter.effortChoices"
        :key="choice.efforts"
        :class="{
          selected: choice.efforts === fighter.efforts.chosen,
          muted: choice.limits.length > 0,
        }"
      >
        <td>
          <UiButton
            small
            :variant="choice.efforts === fighter.efforts.chosen ? 'danger' : 'plain'"
            :aria-pressed="choice.efforts === fighter.efforts.chosen"
            :label="t('effort.screen.efforts', { count: choice.efforts })"
            @click="choose(choice.efforts)"
          >
            {{ choice.efforts }}
          </UiButton>
        </td>
        <td v-for="(roll, key) in { initiative: choice.initiative, hit: choice.hit }" :key>
          <ExplainedValue
            v-if="roll"
            :value="{ pool: roll.pool }"
            :terms="roll.terms"
            :title="t(`effort.screen.${key}`)"
          />
          <template v-else>{{ key === 'initiative' ? t('effort.screen.static') : '–' }}</template>
        </td>
        <td>{{ choice.tn }}</td>
        <td>{{ chance(choice.chanceToHit) }}</td>
        <td>{{ chance(choice.chanceToBeHit) }}</td>
      </tr>
    </tbody>
  </table>
  <p v-if="fighter.profile.mostEfforts === 0" class="small muted">
    {{ t('effort.screen.noCombat') }}
  </p>
  <UiCheckbox
    v-if="fighter.efforts.chosen > 0"
    :label="t('effort.screen.once')"
    :model-value="fighter.efforts.once"
    :save="(once: boolean) => choose(fighter.efforts.chosen, once)"
  />
</template>

<style scoped>
th,
td {
  height: auto;
  padding: 1px 3px;
  font-variant-numeric: tabular-nums;
  text-align: center;
  white-space: nowrap;
}
</style>
