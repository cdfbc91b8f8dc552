<script setup lang="ts">
import { computed, ref } from 'vue'
import { say, t } from '@/app'
import { UiDialog, UiNumber } from '@/ui'
import EmphasisPicker from '../forms/EmphasisPicker.vue'
import { useSheet } from '../sheet/openSheet'
import { buy, type SkillOffer } from './buying'

const props = defineProps<{ offer: SkillOffer; price: number }>()
defineEmits<{ close: [] }>()

const sheet = useSheet()
const emphasis = ref('')
const paid = ref(props.price)
const book = computed(() => props.offer.bookEmphases.find((one) => one.emphasis === emphasis.value))

function submit(): Promise<void> {
  const { skill } = props.offer
  const order = {
    characterId: sheet.value.id,
    skill,
    emphasis: emphasis.value,
    price: paid.value,
    bookId: book.value?.bookId,
  }
  return buy(order, say({ emphasis: emphasis.value }))
}
</script>

<template>
  <UiDialog
    open
    size="small"
    :title="t('characters.advance.emphasisIn', { skill: { skill: offer.skill } })"
    :submit
    :submit-label="t('characters.advance.buy')"
    :submit-disabled="!emphasis"
    @update:open="$emit('close')"
  >
    <EmphasisPicker
      :label="t('characters.emphasis')"
      :skill="offer.skill"
      :held="offer.emphases"
      :more="offer.bookEmphases.map((one) => one.emphasis)"
      :chosen="emphasis"
      :hint="book?.title"
      @pick="emphasis = $event"
    />
    <UiNumber
      v-model="paid"
      :label="t('characters.price')"
      :hint="t('characters.advance.priceHint', { price, left: sheet.xp.unspent - paid })"
      :min="0"
      integer
    />
  </UiDialog>
</template>
