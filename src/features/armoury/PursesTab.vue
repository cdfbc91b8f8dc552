<script setup lang="ts">
import { HandCoins } from '@lucide/vue'
import { computed, ref } from 'vue'
import { api, say, t, useLive, type ResultOf } from '@/app'
import { CharacterPicker } from '@/app/parts'
import { UiButton, UiCard, UiTable, type Column } from '@/ui'
import MoneyDialog from './MoneyDialog.vue'
import PurseCard from './PurseCard.vue'

type Purse = ResultOf<typeof api.money.purses>[number]

const { data: purses } = useLive(() => api.money.purses())
const chosenId = ref<number | null>(null)
const paying = ref(false)

const total = computed(() => (purses.value ?? []).reduce((sum, { zeni }) => sum + zeni, 0))
const columns = computed((): Column<Purse>[] => [
  { key: 'name', label: t('armoury.purse'), value: ({ name }) => say(name) },
  { key: 'zeni', label: t('app.ledger.amount'), numeric: true, value: ({ zeni }) => say({ zeni }) },
])
</script>

<template>
  <div class="split side-first" style="--side: 320px">
    <UiCard>
      <UiTable
        v-if="purses"
        :label="t('armoury.purses')"
        :columns
        :rows="purses"
        :row-key="(row) => row.characterId ?? 'party'"
        :selected="chosenId ?? 'party'"
        @activate="chosenId = $event.characterId"
      >
        <template #footer>
          <tr>
            <th scope="row">{{ t('armoury.total') }}</th>
            <td class="num">
              <strong>{{ say({ zeni: total }) }}</strong>
            </td>
          </tr>
        </template>
      </UiTable>
      <UiButton :icon="HandCoins" @click="paying = true">{{ t('armoury.money.stipend') }}</UiButton>
      <CharacterPicker v-model="chosenId" :label="t('armoury.anyPurse')" :none="t('money.party')" />
    </UiCard>
    <PurseCard
      :key="chosenId ?? 'party'"
      :character-id="chosenId"
      max-height="calc(100vh - 310px)"
    />
    <MoneyDialog v-if="paying" deed="stipend" :character-id="null" @close="paying = false" />
  </div>
</template>
