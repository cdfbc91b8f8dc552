<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue'
import { computed } from 'vue'
import type { Side } from '@backend/rules/encounter/combatant'
import type { Posting } from '@backend/rules/warfare/setup'
import type { Setup } from '@backend/rules/warfare/warfareResolver'
import { say, t } from '@/app'
import { UiButton, UiPopover, UiSelect } from '@/ui'
import type { SetupProps } from '../../encounters/kind'
import LeaderFields from '../LeaderFields.vue'
import { roleOptions } from '../options'
import type { Deployment } from './deployment'

const props = defineProps<
  SetupProps<Setup> & { who: { id: string; name: string; side: Side }; deployment?: Deployment }
>()
const posting = computed(() => props.setup.postings[props.who.id] ?? {})
const values = computed(() => {
  const usual = props.deployment?.leaders.find(({ id }) => id === props.who.id)?.usual
  return usual && { ...usual, ...posting.value }
})
const units = computed(() =>
  (props.deployment?.units ?? [])
    .filter(({ side }) => side === props.who.side)
    .map(({ id, name }) => ({ value: id, label: say(name) })),
)

function change(changes: Posting): Promise<void> {
  const postings = { ...props.setup.postings, [props.who.id]: { ...posting.value, ...changes } }
  return props.configure({ postings })
}
</script>

<template>
  <div class="row tight">
    <UiSelect
      hide-label
      :label="t('warfare.setup.roleOf', { name: who.name })"
      :options="[{ value: null, label: t('warfare.setup.byStatus') }, ...roleOptions()]"
      :model-value="posting.role ?? null"
      :save="(role) => change({ role: role ?? undefined, attachedTo: undefined })"
    />
    <UiSelect
      v-if="posting.role === 'hero'"
      hide-label
      :label="t('warfare.setup.unitOf', { name: who.name })"
      :options="[{ value: null, label: t('warfare.setup.alone') }, ...units]"
      :model-value="posting.attachedTo ?? null"
      :save="(unit) => change({ attachedTo: unit ?? undefined })"
    />
    <UiPopover v-if="values" :label="who.name" :width="400">
      <template #trigger>
        <UiButton variant="quiet" :icon="SlidersHorizontal">
          {{ t('warfare.ability.warfare') }} {{ values.warfare }} ·
          {{ t('warfare.ability.fighting') }} {{ values.fighting }}
        </UiButton>
      </template>
      <LeaderFields :values :save="change" />
    </UiPopover>
  </div>
</template>
