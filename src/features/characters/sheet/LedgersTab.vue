<script setup lang="ts">
import { t } from '@/app'
import { LedgerTable } from '@/app/parts'
import { UiCard } from '@/ui'
import { useSheet } from './openSheet'

defineProps<{ characterId: number }>()
const sheet = useSheet()
</script>

<template>
  <div :class="sheet.kind === 'pc' ? 'grid-2' : 'stack'">
    <UiCard v-if="sheet.kind === 'pc'" :title="t('characters.ledger.xp')">
      <template #actions
        ><span class="muted">{{ t('characters.ledger.totals', { ...sheet.xp }) }}</span></template
      >
      <LedgerTable ledger="xp" :owner-id="characterId" :label="t('characters.ledger.xp')" />
    </UiCard>
    <UiCard :title="t('characters.ledger.standing')">
      <LedgerTable
        ledger="standing"
        :owner-id="characterId"
        :label="t('characters.ledger.standing')"
      />
    </UiCard>
  </div>
</template>
