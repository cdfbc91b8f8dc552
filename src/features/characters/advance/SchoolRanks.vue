<script setup lang="ts">
import { GraduationCap, Undo2 } from '@lucide/vue'
import { ref } from 'vue'
import { api, offerUndo, say, t } from '@/app'
import { UiButton, UiCard, UiMeter } from '@/ui'
import { useSheet } from '../sheet/openSheet'
import SchoolRankDialog from './SchoolRankDialog.vue'

const sheet = useSheet()
const taking = ref(false)

async function giveUp(): Promise<void> {
  await api.advancement.giveUpSchoolRank({ characterId: sheet.value.id })
  offerUndo(t('characters.school.givenUp'))
}
</script>

<template>
  <UiCard :title="t('characters.school.title')">
    <UiMeter
      v-if="sheet.typed.insightRank === null"
      :label="t('characters.school.towards', { rank: sheet.insightRank + 1 })"
      :value="sheet.insight.total"
      :max="sheet.nextRankAt"
      :text="`${sheet.insight.total} ${t('characters.outOf', { total: sheet.nextRankAt })}`"
      tone="water"
    />
    <ol v-if="sheet.schoolRanks.length > 0" class="plain-list divided">
      <li v-for="({ id, school, schoolRank }, index) in sheet.schoolRanks" :key="id" class="spread">
        <span class="grow"
          >{{ say({ school }) }}
          <span class="muted">{{ t('characters.rankN', { rank: schoolRank }) }}</span></span
        >
        <UiButton
          v-if="index === sheet.schoolRanks.length - 1"
          variant="quiet"
          small
          :icon="Undo2"
          :label="t('characters.school.giveUp')"
          @click="giveUp"
        />
      </li>
    </ol>
    <UiButton
      v-if="sheet.insightRank > sheet.schoolRanks.length"
      variant="primary"
      :icon="GraduationCap"
      @click="taking = true"
    >
      {{ t('characters.school.take', { rank: sheet.schoolRanks.length + 1 }) }}
    </UiButton>
    <SchoolRankDialog v-if="taking" @close="taking = false" />
  </UiCard>
</template>
