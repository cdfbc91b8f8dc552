<script setup lang="ts">
import { reactive } from 'vue'
import { api, t } from '@/app'
import { UiDialog, UiInput, UiSelect } from '@/ui'
import ClanPicker from '../forms/ClanPicker.vue'
import { orNone, traitOptions } from '../names'
import type { Own } from './own'

const { family } = defineProps<{ family?: Own['families'][number] }>()
defineEmits<{ close: [] }>()
const form = reactive({
  id: family?.id,
  name: family?.en ?? '',
  clan: family?.clan ?? '',
  trait: family?.trait ?? null,
})
</script>

<template>
  <UiDialog
    open
    size="small"
    :title="family?.en ?? t('characters.tables.families.add')"
    :submit="() => api.tables.saveFamily(form)"
    :submit-label="t('app.save')"
    @update:open="$emit('close')"
  >
    <UiInput v-model="form.name" :label="t('app.nameField')" required maxlength="200" />
    <ClanPicker v-model="form.clan" />
    <UiSelect
      v-model="form.trait"
      :label="t('characters.tables.raises')"
      :options="orNone(traitOptions())"
    />
  </UiDialog>
</template>
