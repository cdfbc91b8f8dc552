<script setup lang="ts">
import { computed } from 'vue'
import { say, t } from '@/app'
import { UiNumber } from '@/ui'

const ZENI_IN_KOKU = 50

const zeni = defineModel<number>({ required: true })
const koku = computed({
  get: () => zeni.value / ZENI_IN_KOKU,
  set: (typed) => (zeni.value = Math.round(typed * ZENI_IN_KOKU)),
})
</script>

<template>
  <UiNumber
    v-model="koku"
    :label="t('characters.form.koku')"
    :min="0"
    :hint="zeni % ZENI_IN_KOKU ? say({ zeni }) : undefined"
  />
</template>
