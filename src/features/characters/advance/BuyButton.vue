<script setup lang="ts">
import { ref } from 'vue'
import { t } from '@/app'
import { UiButton } from '@/ui'
import { useSheet } from '../sheet/openSheet'
import BuyDialog from './BuyDialog.vue'
import type { Order, SkillOffer } from './buying'

defineProps<{ order: Order; what: string; price: number; offer?: SkillOffer }>()
const sheet = useSheet()
const open = ref(false)
</script>

<template>
  <span>
    <UiButton
      small
      :variant="price > sheet.xp.unspent ? 'quiet' : 'plain'"
      :aria-label="t('characters.advance.buyFor', { what, xp: price })"
      @click="open = true"
    >
      {{ t('character.line.xp', { xp: price }) }}
    </UiButton>
    <BuyDialog v-if="open" :order :what :price :offer @close="open = false" />
  </span>
</template>
