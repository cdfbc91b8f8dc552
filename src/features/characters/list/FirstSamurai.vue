<script setup lang="ts">
import { FileText, UserPlus, Users } from '@lucide/vue'
import { t } from '@/app'
import { UiButton, UiEmpty } from '@/ui'
</script>

<template>
  <UiEmpty
    :icon="Users"
    :title="t('characters.list.noParty')"
    :text="t('characters.list.noPartyHint')"
  >
    <UiButton variant="primary" :icon="UserPlus" to="/characters/new">{{
      t('characters.list.makeOne')
    }}</UiButton>
    <UiButton :icon="FileText" to="/characters/enter/pc">{{
      t('characters.list.typeOne')
    }}</UiButton>
  </UiEmpty>
</template>
