<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import type { Side } from '@backend/rules/encounter/combatant'
import type { Setup } from '@backend/rules/massBattle/massBattleResolver'
import { api, say, t, useAnswer, useLive } from '@/app'
import { CombatantRoster } from '../encounters'
import type { SetupProps } from '../encounters/kind'
import { UiCard, UiSelect, type Option } from '@/ui'
import ArmyFields from './ArmyFields.vue'
import ConditionFields from './ConditionFields.vue'

type Post = Required<Setup['posts'][string]>

const props = defineProps<SetupProps<Setup>>()
const { data: armies } = useLive(() => api.armies.list({ limit: 500 }))
const { data: choices } = useAnswer(() => api.massBattle.choices())

// The enemy's roster is skipped: merely arrowing past it would bring its general over.
const rostersOf = (side: Side): Option<number | null>[] => [
  { value: null, label: t('massBattle.setup.noRoster') },
  ...(armies.value ?? []).map(({ id, name }) => ({
    value: id,
    label: name,
    disabled: id === props.setup.armies[side === 'a' ? 'b' : 'a'].armyId,
  })),
]
const engagements = computed(() => [
  ...(choices.value?.engagements ?? []).map(({ engagement, label }) => ({
    value: engagement,
    label: say(label),
  })),
  { value: null, label: t('massBattle.engagement.none') },
])
const names = computed(() => ({
  a: props.setup.armies.a.name || t('massBattle.army.a'),
  b: props.setup.armies.b.name || t('massBattle.army.b'),
}))

// Leaving one field for another saves twice before the set-up comes back.
let latest: Setup['armies']
watchEffect(() => (latest = props.setup.armies))

async function changeArmy(side: Side, changes: Partial<Setup['armies'][Side]>): Promise<void> {
  latest = { ...latest, [side]: { ...latest[side], ...changes } }
  try {
    await props.configure({ armies: latest })
  } catch (error) {
    latest = props.setup.armies
    throw error
  }
}

function postOf({ id, side }: { id: string; side: Side }): Post {
  const usual = props.setup.armies[side].generalId === id ? null : choices.value?.usualEngagement
  const { engagement = usual ?? null, protects = null } = props.setup.posts[id] ?? {}
  return { engagement, protects }
}

function post(id: string, changes: Partial<Post>): Promise<void> {
  const { posts } = props.setup
  return props.configure({
    posts: { ...posts, [id]: { protects: null, ...posts[id], ...changes } },
  })
}

function wardsOf(yojimbo: { id: string; side: Side }): { value: string | null; label: string }[] {
  const allies = props.setup.combatants.filter(
    ({ id, side }) => side === yojimbo.side && id !== yojimbo.id,
  )
  return [
    { value: null, label: t('massBattle.board.protectsNobody') },
    ...allies.map(({ id, samurai: { name } }) => ({
      value: id,
      label: t('massBattle.board.protects', { name }),
    })),
  ]
}
</script>

<template>
  <UiCard>
    <div class="row bottom loose"><ConditionFields :conditions="setup" :change="configure" /></div>
  </UiCard>
  <CombatantRoster :names>
    <template #side="{ side }">
      <UiSelect
        :label="t('massBattle.setup.roster')"
        :options="rostersOf(side)"
        :model-value="setup.armies[side].armyId"
        :save="(armyId) => api.massBattle.muster({ id: encounterId, side, armyId })"
      />
      <ArmyFields
        :side
        :army="setup.armies[side]"
        :counted="setup.armies[side].armyId !== null"
        :change="(changes) => changeArmy(side, changes)"
      />
      <h3 class="eyebrow">{{ t('massBattle.board.samurai') }}</h3>
    </template>
    <template #extra="{ combatant }">
      <div class="grid-2">
        <UiSelect
          :label="t('massBattle.board.engagementOf', { name: combatant.name })"
          hide-label
          :options="engagements"
          :model-value="postOf(combatant).engagement"
          :save="(engagement) => post(combatant.id, { engagement })"
        />
        <UiSelect
          :label="t('massBattle.board.wardOf', { name: combatant.name })"
          hide-label
          :options="wardsOf(combatant)"
          :model-value="postOf(combatant).protects"
          :save="(protects) => post(combatant.id, { protects })"
        />
      </div>
    </template>
  </CombatantRoster>
</template>
