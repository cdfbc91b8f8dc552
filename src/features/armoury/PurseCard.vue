<script setup lang="ts">
import { ArrowRightLeft, Minus, Plus } from '@lucide/vue'
import { ref } from 'vue'
import { api, say, t, useLive } from '@/app'
import { LedgerTable } from '@/app/parts'
import { UiButton, UiCard } from '@/ui'
import MoneyDialog from './MoneyDialog.vue'

const props = defineProps<{ characterId: number | null; title?: string; maxHeight: string }>()
const { data: purse } = useLive(() => api.money.balance({ characterId: props.characterId }))

const DEEDS = [
  ['receive', Plus],
  ['spend', Minus],
  ['give', ArrowRightLeft],
] as const
const deed = ref<(typeof DEEDS)[number][0]>()
</script>

<template>
  <UiCard v-if="purse" :title="title ?? say(purse.name)">
    <div class="spread wrap">
      <output class="figure" :class="{ accent: purse.zeni < 0 }" :aria-label="t('armoury.purse')">
        {{ say({ zeni: purse.zeni }) }}
      </output>
      <div class="row tight">
        <UiButton v-for="[name, icon] in DEEDS" :key="name" small :icon @click="deed = name">
          {{ t(`armoury.money.${name}`) }}
        </UiButton>
      </div>
    </div>
    <LedgerTable
      ledger="purse"
      :owner-id="characterId"
      :label="t('armoury.ledger')"
      :empty="t('armoury.ledgerHint')"
      :max-height
    />
    <MoneyDialog v-if="deed" :deed :character-id @close="deed = undefined" />
  </UiCard>
</template>
