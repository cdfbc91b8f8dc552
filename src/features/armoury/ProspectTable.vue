<script setup lang="ts">
import { Star, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import type { Prospect } from '@backend/rules/equipment/crafting'
import { say, t } from '@/app'
import { UiMeter, UiTable, useFigures, type Column } from '@/ui'
import GradeBadge from './GradeBadge.vue'

const props = defineProps<{ prospects: Prospect[] }>()
const raises = defineModel<number>({ required: true })
const { percent } = useFigures()

const highest = computed(() => Math.max(...props.prospects.map(({ factor }) => factor)))
const best = computed(
  () =>
    props.prospects
      .filter(({ limits }) => limits.length === 0)
      .sort((a, b) => b.factor - a.factor)[0],
)
const firstBarred = computed(() => props.prospects.find(({ limits }) => limits.length > 0))

const columns = computed((): Column<Prospect>[] => [
  { key: 'raises', label: t('armoury.bench.raises') },
  { key: 'tn', label: t('game.tn') },
  { key: 'grade', label: t('armoury.quality') },
  { key: 'chance', label: t('armoury.bench.chance'), width: '24%' },
  { key: 'worth', label: t('armoury.bench.expected'), width: '34%' },
])

function worthOf({ zeni, factor }: Prospect): string {
  return zeni === null ? t('armoury.times', { factor }) : say({ zeni: Math.round(zeni) })
}
</script>

<template>
  <UiTable
    :label="t('armoury.bench.prospects')"
    :columns
    :rows="prospects"
    :row-key="(row) => row.raises"
    :selected="raises"
    @activate="raises = $event.raises"
  >
    <template #raises="{ row }">
      <span class="row tight nowrap">
        <strong class="num">{{ row.raises }}</strong>
        <Star
          v-if="row === best"
          :size="14"
          class="accent"
          role="img"
          :aria-label="t('armoury.bench.best')"
        />
        <TriangleAlert
          v-if="row.limits.length > 0"
          :size="14"
          class="warn"
          role="img"
          :aria-label="say(row.limits)"
        />
      </span>
    </template>
    <template #grade="{ row }"><GradeBadge :grade="row.grade" /></template>
    <template #chance="{ row }">
      <span class="row tight nowrap">
        <UiMeter
          class="grow"
          hide-label
          tone="water"
          :label="t('armoury.bench.chance')"
          :value="row.chance"
        />
        <span class="num chance">{{ percent(row.chance) }}</span>
      </span>
    </template>
    <template #worth="{ row }">
      <span class="row tight nowrap">
        <UiMeter
          class="grow"
          hide-label
          tone="earth"
          :label="t('armoury.bench.expected')"
          :value="row.factor"
          :max="highest"
        />
        <span class="num worth">{{ worthOf(row) }}</span>
      </span>
    </template>
  </UiTable>
  <p class="row tight muted small">
    <Star :size="12" class="accent" aria-hidden="true" /> {{ t('armoury.bench.best') }}
    <template v-if="firstBarred">
      <TriangleAlert :size="12" class="warn" aria-hidden="true" /> {{ t('armoury.bench.barred') }}
    </template>
  </p>
</template>

<style scoped>
.chance,
.worth {
  flex: none;
  min-width: 48px;
  text-align: right;
  white-space: nowrap;
}

.worth {
  min-width: 128px;
}
</style>
