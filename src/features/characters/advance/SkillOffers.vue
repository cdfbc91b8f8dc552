<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '@/app'
import { SkillPicker } from '@/app/parts'
import { UiBadge, UiButton, UiCard, UiTable, type Column } from '@/ui'
import { sayEmphases, withSkillNames } from '../names'
import { useSheet } from '../sheet/openSheet'
import BookOffer from './BookOffer.vue'
import BuyButton from './BuyButton.vue'
import { nextRankName, type Offers, type SkillOffer } from './buying'
import EmphasisDialog from './EmphasisDialog.vue'

const props = defineProps<{ offers: Offers }>()
defineEmits<{ consider: [skill: string] }>()

const sheet = useSheet()
const emphasising = ref<SkillOffer>()
const rows = computed(() =>
  withSkillNames(props.offers.skills).toSorted(
    (a, b) => Number(b.rank === 0) - Number(a.rank === 0),
  ),
)
const columns = computed((): Column<(typeof rows.value)[number]>[] => [
  { key: 'label', label: t('characters.skill') },
  { key: 'emphases', label: t('characters.form.emphases') },
  { key: 'rank', label: t('characters.rank'), numeric: true, width: '56px' },
  { key: 'price', label: t('characters.advance.next'), numeric: true, width: '100px' },
])
</script>

<template>
  <UiCard :title="t('characters.skills')">
    <template #actions>
      <SkillPicker
        :label="t('characters.advance.newSkill')"
        :placeholder="t('characters.advance.newSkill')"
        hide-label
        picker
        :only="({ id }) => !rows.some((row) => row.id === id)"
        @pick="$emit('consider', $event)"
      />
    </template>
    <UiTable :label="t('characters.skills')" :columns :rows>
      <template #label="{ row }">
        <span class="row tight">
          <strong>{{ row.label }}</strong>
          <BookOffer v-if="row.book" :offer="row" />
          <UiBadge v-else-if="row.needsStudy && row.price !== null">{{
            t('characters.advance.needsStudy')
          }}</UiBadge>
        </span>
      </template>
      <template #emphases="{ row }">
        <span class="row tight">
          <span v-if="row.emphases.length > 0" class="muted">{{ sayEmphases(row.emphases) }}</span>
          <UiButton
            v-if="row.hasRoom"
            variant="quiet"
            small
            :icon="Plus"
            :label="t('characters.advance.emphasisIn', { skill: row.label })"
            @click="emphasising = row"
          />
        </span>
      </template>
      <template #price="{ row }">
        <BuyButton
          v-if="row.price !== null"
          :order="{ characterId: sheet.id, skill: row.skill, rank: row.rank + 1 }"
          :what="nextRankName(row.label, row.rank)"
          :price="row.price"
          :offer="row"
        />
      </template>
    </UiTable>
    <EmphasisDialog
      v-if="emphasising"
      :offer="emphasising"
      :price="offers.emphasisPrice"
      @close="emphasising = undefined"
    />
  </UiCard>
</template>
