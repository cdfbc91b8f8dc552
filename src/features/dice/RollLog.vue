<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { LoggedRoll } from '@backend/api/dice/log'
import { api, say, t, usePages } from '@/app'
import { CharacterPicker, DiceFaces, TermList } from '@/app/parts'
import { UiBadge, UiCard, UiEmpty, UiHoverCard, UiTable, type Column } from '@/ui'
import RollVerdict from './RollVerdict.vue'

const characterId = ref<number | null>(null)
const { data: rolls, more } = usePages(
  (page) => api.dice.log({ ...page, characterId: characterId.value ?? undefined }),
  () => characterId.value,
)
const columns = computed((): Column<LoggedRoll>[] => [
  { key: 'what', label: t('dice.tray.what') },
  { key: 'dice', label: t('dice.title') },
  { key: 'total', label: t('dice.history.total'), numeric: true },
])
</script>

<template>
  <UiCard :title="t('dice.history.title')">
    <template #actions>
      <CharacterPicker
        v-model="characterId"
        :label="t('dice.history.of')"
        :none="t('dice.history.everyone')"
        hide-label
      />
    </template>
    <UiTable v-if="rolls" :label="t('dice.history.title')" :columns :rows="rolls" @end="more">
      <template #what="{ row }">
        <strong>{{ say(row.what) || t('dice.history.freeRoll') }}</strong>
        <div class="small muted">
          {{ [row.who, say({ day: row.day })].filter(Boolean).join(' · ') }}
        </div>
      </template>
      <template #dice="{ row }">
        <div class="row tight">
          <UiHoverCard>
            <template #trigger>{{ say({ pool: row.roll.pool }) }}</template>
            <TermList :terms="row.roll.terms" />
          </UiHoverCard>
          <DiceFaces :rolled="row" />
          <UiBadge v-if="row.voidPoint" tone="void">{{ t('game.ring.void') }}</UiBadge>
        </div>
      </template>
      <template #total="{ row }">
        <strong>{{ say(row.total) }}</strong>
        <div><RollVerdict :roll="row" /></div>
      </template>
      <template #empty>
        <UiEmpty
          compact
          :icon="Dices"
          :title="t('dice.history.empty')"
          :text="t('dice.history.next')"
        />
      </template>
    </UiTable>
  </UiCard>
</template>
