<script setup lang="ts">
import { Check, SlidersHorizontal } from '@lucide/vue'
import { computed, ref } from 'vue'
import { api, say, t, useLive } from '@/app'
import { SkillPicker } from '@/app/parts'
import RollButton from '@/features/dice/RollButton.vue'
import { UiButton, UiCard, UiEmpty, UiTable, type Column } from '@/ui'
import BookOffer from '../advance/BookOffer.vue'
import { sayEmphases, withSkillNames } from '../names'
import { useSheet, type Rolls } from './openSheet'
import SkillSteppers from './SkillSteppers.vue'

const adjusting = defineModel<boolean>('adjusting', { required: true })
const props = defineProps<{ skills: Rolls['skills'] }>()
const sheet = useSheet()
const { id } = sheet.value

const { data: offers } = useLive(() =>
  sheet.value.kind === 'pc' ? api.advancement.offers({ characterId: id }) : undefined,
)
const unlocked = computed(() => offers.value?.skills.filter(({ book }) => book) ?? [])
const rows = computed(() =>
  withSkillNames(props.skills)
    .toSorted((a, b) => b.rank - a.rank)
    .map((row) => ({ ...row, offer: unlocked.value.find(({ skill }) => skill === row.skill) })),
)
const columns = computed((): Column<(typeof rows.value)[number]>[] => [
  { key: 'label', label: t('characters.skill'), sortable: true },
  {
    key: 'trait',
    label: t('characters.trait'),
    sortable: true,
    value: ({ trait }) => t(`game.trait.${trait}`),
  },
  { key: 'rank', label: t('characters.rank'), sortable: true, numeric: true, width: '64px' },
  { key: 'dice', label: t('characters.roll'), width: '92px' },
])

const other = ref<string>()
const { data: otherDice } = useLive(() =>
  other.value ? api.characters.skillRoll({ id, skill: other.value }) : undefined,
)
</script>

<template>
  <UiCard :title="t('characters.skills')">
    <template #actions>
      <UiButton
        small
        :variant="adjusting ? 'primary' : 'quiet'"
        :icon="adjusting ? Check : SlidersHorizontal"
        @click="adjusting = !adjusting"
        >{{ t(adjusting ? 'characters.ranks.done' : 'characters.ranks.adjust') }}</UiButton
      >
    </template>
    <template v-if="adjusting">
      <p v-if="sheet.kind === 'pc'" class="muted small">{{ t('characters.editHint') }}</p>
      <SkillSteppers :skills />
    </template>
    <template v-else>
      <UiTable :label="t('characters.skills')" :columns :rows>
        <template #label="{ row }">
          <span class="row tight">
            <strong>{{ row.label }}</strong>
            <span v-if="row.emphases.length > 0" class="muted"
              >({{ sayEmphases(row.emphases) }})</span
            >
            <BookOffer v-if="row.offer" :offer="row.offer" />
          </span>
        </template>
        <template #dice="{ row }"
          ><RollButton :character-id="id" v-bind="row.dice" :label="row.label"
        /></template>
        <template #empty
          ><UiEmpty compact :title="t('characters.noSkill')" :text="t('characters.noSkillHint')"
        /></template>
      </UiTable>
      <div
        v-for="offer in unlocked.filter(({ rank }) => rank === 0)"
        :key="offer.skill"
        class="row tight"
      >
        <span class="muted">{{ say({ skill: offer.skill }) }}</span>
        <BookOffer :offer />
      </div>
      <div class="row nowrap">
        <SkillPicker
          v-model="other"
          class="grow"
          :label="t('characters.otherSkill')"
          :placeholder="t('characters.otherSkill')"
          hide-label
        />
        <RollButton
          v-if="other && otherDice"
          :character-id="id"
          v-bind="otherDice"
          :label="say({ skill: other })"
        />
      </div>
    </template>
  </UiCard>
</template>
