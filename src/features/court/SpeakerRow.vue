<script setup lang="ts">
import { Crown, Ellipsis, Quote } from '@lucide/vue'
import { computed } from 'vue'
import type { Move, View } from '@backend/rules/court/courtResolver'
import type { SpeakerView } from '@backend/rules/court/view'
import { say, t } from '@/app'
import { ExplainedValue } from '@/app/parts'
import { HiddenMark, RollEntry, RollPool, SIDE_TONES } from '../encounters'
import type { ShownRoll } from '../encounters/kind'
import {
  colourOf,
  UiBadge,
  UiButton,
  UiMeter,
  UiNumber,
  UiPopover,
  UiSegmented,
  useFigures,
} from '@/ui'

const props = defineProps<{
  speaker: SpeakerView
  view: View
  roll?: ShownRoll
  locked: boolean
  send: (move: Move) => Promise<void>
}>()
const emit = defineEmits<{ prepare: [] }>()
const { percent } = useFigures()

const who = props.speaker.id
const involvements = computed(() =>
  props.view.involvements.map(({ involvement, label, bonus, willWounds }) => ({
    value: involvement,
    label: say(label),
    detail: t('court.screen.risk', { bonus: { signed: bonus }, willWounds }),
  })),
)
const place = computed(() => props.view.order.indexOf(who) + 1)
</script>

<template>
  <tr>
    <th scope="row" :style="{ boxShadow: `inset 3px 0 ${colourOf(SIDE_TONES[speaker.side])}` }">
      <div class="row tight name" :title="say(view.sides[speaker.side].name)">
        <span v-if="place > 0" class="muted num">{{ place }}</span>
        <span :class="{ muted: speaker.out }">{{ speaker.name }}</span>
        <Crown
          v-if="view.sides[speaker.side].leader === who"
          :size="14"
          class="warn"
          role="img"
          :aria-label="t('court.screen.leader')"
        />
        <HiddenMark v-if="speaker.hidden" />
      </div>
    </th>
    <td>
      <div class="row tight nowrap">
        <UiMeter
          class="will"
          hide-label
          :label="t('court.screen.willOf', { name: speaker.name })"
          :value="speaker.will.left"
          :max="speaker.will.most"
          :tone="SIDE_TONES[speaker.side]"
        />
        <span class="small num">{{ speaker.will.left }}/{{ speaker.will.most }}</span>
      </div>
    </td>
    <td>
      <UiBadge v-if="speaker.out">{{ t('court.screen.out') }}</UiBadge>
      <UiSegmented
        v-else-if="speaker.canDeclare && !locked"
        small
        hide-label
        :label="t('court.screen.involvementOf', { name: speaker.name })"
        :options="involvements"
        :model-value="speaker.involvement"
        :save="(involvement) => send({ type: 'involve', who, involvement })"
      />
      <span v-else class="muted small">{{ t(`court.involvement.${speaker.involvement}`) }}</span>
    </td>
    <td>
      <div class="row end nowrap">
        <strong v-if="speaker.glory !== null" class="num">{{
          say({ signed: speaker.glory })
        }}</strong>
        <template v-else-if="roll">
          <RollPool :roll />
          <ExplainedValue
            v-if="roll.tn !== null"
            :value="roll.tn"
            :terms="roll.tnTerms"
            :title="t('game.tn')"
            >{{ t('encounters.roll.tn', { tn: roll.tn }) }}</ExplainedValue
          >
          <span v-if="roll.chance !== null" class="num chance right">{{
            percent(roll.chance)
          }}</span>
          <UiButton
            v-if="speaker.next"
            small
            variant="quiet"
            :icon="Quote"
            :label="t('court.screen.prepare', { name: speaker.name })"
            @click="emit('prepare')"
          />
          <RollEntry :key="roll.key" :roll />
        </template>
        <UiBadge
          v-else-if="speaker.argument"
          :tone="speaker.argument === 'success' ? 'good' : 'neutral'"
          >{{ t(`court.screen.${speaker.argument}`) }}</UiBadge
        >
        <strong v-else class="num">{{ say(speaker.determination) }}</strong>
      </div>
    </td>
    <td class="right more">
      <UiPopover v-if="!locked && !view.end" :label="speaker.name" align="end">
        <template #trigger
          ><UiButton
            small
            variant="quiet"
            :icon="Ellipsis"
            :label="t('armies.actionsFor', { name: speaker.name })"
        /></template>
        <UiNumber
          :label="t('court.screen.willLeft')"
          integer
          :min="0"
          :max="speaker.will.most"
          :model-value="speaker.will.left"
          :save="(left) => send({ type: 'willWounds', who, amount: speaker.will.left - left })"
        />
        <p class="small muted">
          {{
            t('court.screen.standing', {
              status: speaker.statusRank,
              glory: { signed: speaker.gloryIfWon },
            })
          }}
        </p>
      </UiPopover>
    </td>
  </tr>
</template>

<style scoped>
.name {
  padding-left: 4px;
}

.will {
  width: 56px;
}

.chance {
  min-width: 38px;
}

.more {
  width: 1px;
}

td :deep([data-typed-roll]) {
  width: 74px;
}

td :deep(.ui-segmented) {
  flex-wrap: nowrap;
  white-space: nowrap;
}
</style>
