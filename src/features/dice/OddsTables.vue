<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/app'
import { UiCard, UiTable, type Column } from '@/ui'
import { chanceText, meanText } from './chance'
import type { ExploredPool } from './explored'

const props = defineProps<{ pools: ExploredPool[]; tn: number }>()
type Columns = Column<ExploredPool>[]

const WORTH = {
  voidPoint: 'dice.voidPoint',
  emphasis: 'dice.term.emphasis',
  rolledDie: 'dice.explorer.rolledDie',
  keptDie: 'dice.explorer.keptDie',
} as const

const rowKey = ({ position }: ExploredPool): number => position
const first = computed(() => ({ key: 'label', label: t('dice.term.pool') }))

const byRaises = computed((): Columns => {
  const length = Math.max(...props.pools.map((pool) => pool.byRaises.length))
  return [
    first.value,
    {
      key: 'mean',
      label: t('dice.explorer.mean'),
      numeric: true,
      value: ({ mean }) => meanText(mean),
    },
    ...Array.from({ length }, (_, count) => ({
      key: `raises${count}`,
      label: count ? t('dice.raiseCount', { count }) : t('dice.noRaise'),
      numeric: true,
      value: (pool: ExploredPool) => {
        const step = pool.byRaises[count]
        return step ? chanceText(step.chance, 1) : '–'
      },
    })),
  ]
})
const worth = computed((): Columns => [
  first.value,
  ...Object.entries(WORTH).map(([key, name]) => ({ key, label: t(name), numeric: true })),
])
const contests = computed((): Columns => [
  first.value,
  ...props.pools.map(({ label }, index) => ({
    key: `against${index}`,
    label: t('dice.explorer.against', { pool: label }),
    numeric: true,
  })),
])
</script>

<template>
  <UiCard :title="t('dice.explorer.byRaises', { tn })">
    <UiTable :label="t('dice.byRaises')" :columns="byRaises" :rows="pools" :row-key />
  </UiCard>
  <UiCard :title="t('dice.explorer.worth')" :subtitle="t('dice.explorer.worthHint', { tn })">
    <UiTable :label="t('dice.explorer.worth')" :columns="worth" :rows="pools" :row-key>
      <template v-for="(_, name) in WORTH" :key="name" #[name]="{ row }">
        <strong>{{
          t('dice.explorer.points', { points: meanText(100 * row.worth[name].chance, 'always') })
        }}</strong>
        <div class="small muted">
          {{ t('dice.explorer.onMean', { mean: meanText(row.worth[name].mean, 'always') }) }}
        </div>
      </template>
    </UiTable>
  </UiCard>
  <UiCard
    v-if="pools.length > 1"
    :title="t('dice.explorer.contests')"
    :subtitle="t('dice.explorer.contestHint')"
  >
    <UiTable :label="t('dice.explorer.contests')" :columns="contests" :rows="pools" :row-key>
      <template v-for="(other, index) in pools" :key="index" #[`against${index}`]="{ row }">
        <template v-if="row.position === other.position">–</template>
        <template v-else>
          <strong>{{ chanceText(row.contests[index]?.win ?? 0, 1) }}</strong>
          <div class="small muted">
            {{ t('dice.explorer.tie', { chance: chanceText(row.contests[index]?.tie ?? 0, 1) }) }}
          </div>
        </template>
      </template>
    </UiTable>
  </UiCard>
</template>
