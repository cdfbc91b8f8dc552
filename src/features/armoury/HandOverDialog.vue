<script setup lang="ts">
import { computed, ref } from 'vue'
import { api, offerUndo, say, t } from '@/app'
import { CharacterPicker } from '@/app/parts'
import { UiCheckbox, UiDialog } from '@/ui'
import MoneyField from './MoneyField.vue'
import type { Item } from './shapes'

const props = defineProps<{ item: Item; deed: 'give' | 'sell' }>()
const emit = defineEmits<{ close: [] }>()

const toId = ref<number | null>(null)
const equip = ref(false)
const price = ref(props.item.zeni === null ? '' : say({ zeni: props.item.zeni }))
const nobody = computed(() => {
  if (props.deed === 'sell') return t('armoury.merchant')
  return props.item.ownerId === null ? undefined : t('equipment.stash')
})

async function submit(): Promise<void> {
  const { id, name } = props.item
  if (props.deed === 'give') {
    const place = equip.value && toId.value !== null ? 'equipped' : undefined
    await api.items.give({ id, toId: toId.value, place })
    offerUndo(t('armoury.given', { name }))
    return
  }
  const paid = await api.items.sell({ id, price: price.value, buyerId: toId.value ?? undefined })
  offerUndo(t('armoury.sold', { name, price: paid }))
}
</script>

<template>
  <UiDialog
    open
    size="small"
    :title="t(`armoury.${deed}Named`, { name: item.name })"
    :submit
    :submit-label="t(`armoury.${deed}`)"
    :submit-disabled="toId === null && !nobody"
    @update:open="emit('close')"
  >
    <CharacterPicker
      v-model="toId"
      :label="t('armoury.to')"
      :none="nobody"
      :except="item.ownerId === null ? [] : [item.ownerId]"
    />
    <MoneyField v-if="deed === 'sell'" v-model="price" :label="t('armoury.price')" required />
    <UiCheckbox
      v-else
      v-model="equip"
      :label="t('armoury.equipAtOnce')"
      :disabled="toId === null"
    />
  </UiDialog>
</template>
