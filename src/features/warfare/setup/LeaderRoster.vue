<script setup lang="ts">
import { X } from '@lucide/vue'
import { reactive } from 'vue'
import type { Side } from '@backend/rules/encounter/combatant'
import type { Setup } from '@backend/rules/warfare/warfareResolver'
import { t } from '@/app'
import { UiAvatar, UiButton, UiInput } from '@/ui'
import { CombatantRoster, SIDE_TONES } from '../../encounters'
import type { SetupProps } from '../../encounters/kind'
import type { Deployment } from './deployment'
import PostingFields from './PostingFields.vue'

const props = defineProps<SetupProps<Setup> & { deployment?: Deployment }>()
const typed = reactive({ a: '', b: '' })
const nameOf = (side: Side): string => props.setup.armies[side].name || t(`warfare.army.${side}`)

async function add(side: Side): Promise<void> {
  const leader = { id: crypto.randomUUID(), name: typed[side].trim(), side, hidden: false }
  await props.configure({ named: [...props.setup.named, leader] })
  typed[side] = ''
}
</script>

<template>
  <p class="muted">{{ t('warfare.setup.leadersHint') }}</p>
  <CombatantRoster :names="{ a: nameOf('a'), b: nameOf('b') }">
    <template #side="{ side }">
      <div
        v-for="who in setup.named.filter((one) => one.side === side)"
        :key="who.id"
        class="stack tight"
      >
        <div class="spread">
          <UiAvatar :name="who.name" :tone="SIDE_TONES[side]" />
          <strong class="grow">{{ who.name }}</strong>
          <UiButton
            small
            variant="quiet"
            :icon="X"
            :label="t('encounters.roster.remove', { name: who.name })"
            @click="configure({ named: setup.named.filter(({ id }) => id !== who.id) })"
          />
        </div>
        <PostingFields v-bind="props" :who />
      </div>
      <form class="row nowrap" @submit.prevent="add(side)">
        <UiInput
          v-model="typed[side]"
          class="grow"
          hide-label
          maxlength="200"
          :label="t('warfare.setup.justAName')"
          :placeholder="t('warfare.setup.justAName')"
        />
        <UiButton type="submit" :disabled="!typed[side].trim()">{{
          t('warfare.setup.add')
        }}</UiButton>
      </form>
    </template>
    <template #extra="{ combatant }"><PostingFields v-bind="props" :who="combatant" /></template>
  </CombatantRoster>
</template>
