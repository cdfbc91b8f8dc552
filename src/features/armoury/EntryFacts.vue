<script setup lang="ts">
import { computed } from 'vue'
import { api, t, useAnswer } from '@/app'
import { UiFacts } from '@/ui'
import { priceText, summaryOf, type Entry } from './shapes'

const props = defineProps<{ entry: Entry }>()
const { data: prices } = useAnswer(() => api.items.prices({ basePrice: props.entry.basePrice }))

const traits = computed(() => {
  const { weapon, armor } = props.entry
  if (armor) return [t(`armoury.weight.${armor.weight}`)]
  if (!weapon) return []
  const flags = (['melee', 'ranged', 'edged'] as const).filter((flag) => weapon[flag])
  return [t(`armoury.size.${weapon.size}`), ...flags.map((flag) => t(`armoury.flag.${flag}`))]
})
const facts = computed(() =>
  (prices.value ?? []).map(({ grade, zeni }) => ({
    label: t(`equipment.grade.${grade}`),
    value: priceText(zeni),
  })),
)
</script>

<template>
  <div>
    <p>{{ summaryOf(entry) }}</p>
    <p class="muted small">{{ traits.join(' · ') }}</p>
  </div>
  <h3 class="eyebrow">{{ t('armoury.priceByQuality') }}</h3>
  <UiFacts :facts />
</template>
