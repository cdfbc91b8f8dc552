<script setup lang="ts">
import { Pencil, Plus, RotateCcw, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Opportunity } from '@backend/rules/massBattle/opportunity'
import { api, offerUndo, say, t, useLive } from '@/app'
import { UiButton, UiCard } from '@/ui'
import OpportunityDialog from './OpportunityDialog.vue'
import { rewardOf, trialOf } from './opportunityText'
import TableSettings from './TableSettings.vue'

const BLANK: Opportunity = {
  name: '',
  task: '',
  roll: { skill: 'battle', tn: 20 },
  glory: 2,
  honor: 0,
  own: 0,
  enemy: 0,
  ownOnFailure: 0,
}

const { data: lists } = useLive(() => api.massBattle.lists())
const all = computed(() => lists.value?.opportunities ?? [])
const edited = ref<number>()

async function replace(opportunities: Opportunity[] | null, said: string): Promise<void> {
  await api.massBattle.setOpportunities({ opportunities })
  offerUndo(said)
}

function save(changed: Opportunity): Promise<void> {
  return api.massBattle.setOpportunities({
    opportunities: all.value.toSpliced(edited.value ?? all.value.length, 1, changed),
  })
}
</script>

<template>
  <template v-if="lists">
    <TableSettings :table="lists.table" :own="lists.ownTable" />
    <UiCard :title="t('massBattle.settings.opportunities')">
      <template #actions>
        <UiButton
          v-if="lists.ownOpportunities"
          small
          :icon="RotateCcw"
          @click="replace(null, t('massBattle.settings.restored'))"
          >{{ t('massBattle.settings.restore') }}</UiButton
        >
        <UiButton small :icon="Plus" @click="edited = all.length">{{ t('app.add') }}</UiButton>
      </template>
      <ol class="plain-list divided">
        <li v-for="(one, index) in all" :key="index" class="row">
          <span class="num muted place">{{ index + 1 }}</span>
          <div class="grow">
            <strong>{{ say(one.name) }}</strong>
            <p class="muted">{{ say(one.task) }}</p>
          </div>
          <div class="right small">
            <strong>{{ trialOf(one) }}</strong>
            <p class="muted">{{ rewardOf(one) }}</p>
          </div>
          <UiButton
            small
            variant="quiet"
            :icon="Pencil"
            :label="`${t('app.edit')}, ${say(one.name)}`"
            @click="edited = index"
          />
          <UiButton
            small
            variant="quiet"
            :icon="Trash2"
            :label="`${t('app.delete')}, ${say(one.name)}`"
            @click="
              replace(all.toSpliced(index, 1), t('massBattle.settings.removed', { name: one.name }))
            "
          />
        </li>
      </ol>
    </UiCard>
    <OpportunityDialog
      v-if="edited !== undefined"
      :opportunity="all[edited] ?? BLANK"
      :save
      @close="edited = undefined"
    />
  </template>
</template>

<style scoped>
.place {
  width: 20px;
}
</style>
