<script setup lang="ts">
import { Award } from '@lucide/vue'
import { api, t, usePages } from '@/app'
import { UiButton, UiCard } from '@/ui'
import { openAward } from '../dialogs/awarding'
import CharacterTable from './CharacterTable.vue'
import FirstSamurai from './FirstSamurai.vue'

const { data: party, more } = usePages((page) =>
  api.characters.list({ kind: 'pc', fate: 'active', ...page }),
)
</script>

<template>
  <UiCard v-if="party" :title="t('characters.list.party')">
    <template v-if="party.length > 0" #actions>
      <UiButton small :icon="Award" @click="openAward()">{{
        t('characters.award.party')
      }}</UiButton>
    </template>
    <CharacterTable
      v-if="party.length > 0"
      :label="t('characters.list.party')"
      :rows="party"
      brief
      @end="more"
    />
    <FirstSamurai v-else />
  </UiCard>
</template>
