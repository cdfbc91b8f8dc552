<script setup lang="ts">
import { t } from '@/app'
import { UiCombobox } from '@/ui'
import { clanOptions } from '../names'

const clan = defineModel<string>({ required: true })
</script>

<template>
  <UiCombobox
    v-model="clan"
    :label="t('characters.form.clan')"
    :options="clanOptions(clan)"
    :create="(name) => (clan = name)"
  />
</template>
