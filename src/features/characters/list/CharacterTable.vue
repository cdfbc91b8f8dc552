<script setup lang="ts">
import { computed } from 'vue'
import { router, t, type api, type ResultOf } from '@/app'
import { WoundBar } from '@/app/parts'
import { UiBadge, UiPips, UiTable, type Column } from '@/ui'
import CharacterPortrait from '../CharacterPortrait.vue'
import { originOf, sayStanding } from '../names'

type Row = ResultOf<typeof api.characters.list>[number]

const props = defineProps<{ label: string; rows: Row[]; brief?: boolean }>()
defineEmits<{ end: [] }>()
const slots = defineSlots<{ default?: () => unknown; tick?: (props: { row: Row }) => unknown }>()

const columns = computed((): Column<Row>[] => {
  const standing = (['honor', 'glory'] as const).map((key) => ({
    key,
    label: t(`game.standing.${key}`),
    numeric: true,
    value: (row: Row) => sayStanding(row[key]),
  }))
  const tick = { key: 'tick', label: t('characters.select.title'), hideLabel: true, width: '32px' }
  return [
    ...(slots.tick ? [tick] : []),
    { key: 'name', label: t('app.nameField') },
    { key: 'insightRank', label: t('characters.rank'), numeric: true },
    ...(props.brief ? [] : standing),
    { key: 'wounds', label: t('game.wounds'), width: props.brief ? '130px' : '200px' },
    { key: 'void', label: t('game.ring.void') },
    { key: 'xpUnspent', label: t('game.xp'), numeric: true, value: (row) => row.xpUnspent ?? '' },
  ]
})
</script>

<template>
  <UiTable
    :label
    :columns
    :rows
    @activate="router.push(`/characters/${$event.id}`)"
    @end="$emit('end')"
  >
    <template #tick="{ row }"><slot name="tick" :row /></template>
    <template #name="{ row }">
      <div class="row nowrap who">
        <CharacterPortrait :of="row" :size="32" />
        <div class="grow">
          <div class="row tight">
            <RouterLink :to="`/characters/${row.id}`" class="name" @click.stop>{{
              row.name
            }}</RouterLink>
            <span v-if="row.player" class="muted small">{{ row.player }}</span>
            <UiBadge v-if="row.kind === 'npc'">{{ t('characters.npc') }}</UiBadge>
            <UiBadge v-if="row.fate !== 'active'" tone="warn">{{
              t(`app.fate.${row.fate}`)
            }}</UiBadge>
            <UiBadge v-else-if="row.hasRankToTake" tone="good">{{
              t('characters.newRank')
            }}</UiBadge>
          </div>
          <div class="muted small">{{ originOf(row) }}</div>
        </div>
      </div>
    </template>
    <template #wounds="{ row }">
      <WoundBar :track="row.track" compact />
      <div class="small" :class="row.track.level === 'healthy' ? 'muted' : 'accent'">
        {{ t(`game.woundLevel.${row.track.level}`) }}
      </div>
    </template>
    <template #void="{ row }">
      <UiPips
        :label="t('game.voidPoints')"
        :model-value="row.voidPoints"
        :max="row.voidRing"
        tone="void"
      />
    </template>
    <template #empty><slot /></template>
  </UiTable>
</template>

<style scoped>
.who {
  white-space: normal;
}

.name {
  color: inherit;
  font-weight: 600;
  text-decoration: none;
  overflow-wrap: anywhere;
}
</style>
