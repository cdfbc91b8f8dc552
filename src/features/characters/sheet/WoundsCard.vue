<script setup lang="ts">
import { computed, ref } from 'vue'
import { api, t } from '@/app'
import { WoundBar } from '@/app/parts'
import { UiButton, UiCard, UiNumber } from '@/ui'
import FateDialog from '../dialogs/FateDialog.vue'
import { useSheet } from './openSheet'

const props = defineProps<{ daysToHeal: number }>()
const sheet = useSheet()
const amount = ref<number | null>(null)
const dying = ref(false)

const summary = computed(() => {
  const { wounds, track, fate } = sheet.value
  const total = t('characters.wounds.count', { wounds, most: track.levels.at(-1)?.upTo ?? 0 })
  const heals = wounds > 0 && fate !== 'dead' && track.level !== 'dead'
  return heals
    ? `${total} · ${t('characters.wounds.healedIn', { count: props.daysToHeal })}`
    : total
})

async function apply(sign: 1 | -1): Promise<void> {
  if (!amount.value) return
  await api.characters.wound({ id: sheet.value.id, amount: sign * amount.value })
  amount.value = null
}
</script>

<template>
  <UiCard :title="t('game.wounds')">
    <template #actions
      ><span class="muted">{{ summary }}</span></template
    >
    <WoundBar :track="sheet.track" />
    <form v-if="sheet.kind !== 'template'" class="row tight" @submit.prevent="apply(1)">
      <strong class="grow" :class="{ accent: sheet.track.level !== 'healthy' }">{{
        t(`game.woundLevel.${sheet.track.level}`)
      }}</strong>
      <UiNumber
        v-model="amount"
        :label="t('characters.wounds.amount')"
        hide-label
        placeholder="0"
        :min="0"
        integer
        optional
        style="--width: 56px"
      />
      <UiButton small type="submit">{{ t('characters.wounds.wound') }}</UiButton>
      <UiButton small @click="apply(-1)">{{ t('characters.wounds.heal') }}</UiButton>
    </form>
    <UiButton
      v-if="sheet.track.level === 'dead' && sheet.fate !== 'dead'"
      variant="danger"
      @click="dying = true"
      >{{ t('characters.fate.recordDeath') }}</UiButton
    >
    <FateDialog v-if="dying" suggested="dead" @close="dying = false" />
  </UiCard>
</template>
