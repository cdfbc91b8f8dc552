<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import type { LoggedRoll } from '@backend/api/dice/log'
import { api, say, t } from '@/app'
import { DiceFaces } from '@/app/parts'
import { UiButton, UiChip } from '@/ui'
import RollVerdict from './RollVerdict.vue'

const roll = defineModel<LoggedRoll>({ required: true })

/** The positions picked so far, while other dice are being chosen. */
const chosen = ref<number[]>()

async function pick(position: number, kept: boolean | undefined): Promise<void> {
  const others = (chosen.value ?? []).filter((each) => each !== position)
  chosen.value = kept ? [...others, position] : others
  if (chosen.value.length !== roll.value.kept) return
  roll.value = await api.dice.keep({ id: roll.value.id, chosen: chosen.value })
  chosen.value = undefined
}

const frame = useTemplateRef('frame')
onMounted(() => frame.value?.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <div ref="frame" class="well row loose nowrap">
    <strong class="figure">{{ say(roll.total) }}</strong>
    <div class="grow stack tight">
      <div v-if="chosen" class="row tight" role="group" :aria-label="t('dice.keepOthers')">
        <UiChip
          v-for="(die, position) in roll.dice"
          :key="position"
          :label="say(die)"
          :model-value="chosen.includes(position)"
          @update:model-value="pick(position, $event)"
        />
      </div>
      <DiceFaces v-else :rolled="roll" />
      <div class="spread wrap">
        <span v-if="chosen" class="small">{{ t('dice.keepExactly', { count: roll.kept }) }}</span>
        <RollVerdict v-else :roll />
        <UiButton
          v-if="roll.dice.length > roll.kept"
          small
          variant="quiet"
          @click="chosen = chosen ? undefined : []"
        >
          {{ t(chosen ? 'dice.keepThese' : 'dice.keepOthers') }}
        </UiButton>
      </div>
    </div>
  </div>
</template>
