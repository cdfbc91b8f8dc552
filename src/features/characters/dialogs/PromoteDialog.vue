<script setup lang="ts">
import { reactive } from 'vue'
import { api, t } from '@/app'
import { UiDialog, UiInput, UiNumber } from '@/ui'
import { useSheet } from '../sheet/openSheet'

defineEmits<{ close: [] }>()
const sheet = useSheet()
const form = reactive({ player: '', xpEarned: 0, xpUnspent: 0 })
</script>

<template>
  <UiDialog
    open
    size="small"
    :title="t('characters.promote')"
    :description="t('characters.promoteHint')"
    :submit="() => api.characters.promote({ id: sheet.id, ...form })"
    :submit-label="t('characters.promote')"
    @update:open="$emit('close')"
  >
    <UiInput v-model="form.player" :label="t('characters.form.player')" />
    <div class="grid-2">
      <UiNumber v-model="form.xpEarned" :label="t('characters.form.xpEarned')" :min="0" integer />
      <UiNumber v-model="form.xpUnspent" :label="t('characters.form.xpUnspent')" :min="0" integer />
    </div>
  </UiDialog>
</template>
