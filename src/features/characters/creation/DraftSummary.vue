<script setup lang="ts">
import { computed } from 'vue'
import { say, t } from '@/app'
import { UiCard, UiFacts, UiMeter, UiNotice, UiStat } from '@/ui'
import type { Draft } from './draft'
import RingRow from './RingRow.vue'

const props = defineProps<{ draft: Draft; name: string }>()
const facts = computed(() =>
  props.draft.purchases.map(({ what, price }) => ({ label: say(what), value: price })),
)
</script>

<template>
  <UiCard :title="name.trim() || t('characters.guided.summary')" serif>
    <div class="spread" role="status">
      <UiStat
        :label="t('characters.xpToSpend')"
        :value="draft.xp.unspent"
        :detail="t('characters.outOf', { total: draft.xp.earned })"
        :tone="draft.xp.unspent < 0 ? 'accent' : undefined"
      />
      <UiStat
        :label="t('game.insight')"
        :value="draft.insight.total"
        :detail="t('characters.rankN', { rank: draft.insightRank })"
      />
    </div>
    <UiMeter
      :label="t('characters.guided.spent')"
      hide-label
      :value="draft.xp.spent"
      :max="draft.xp.earned"
      :tone="draft.xp.unspent < 0 ? 'accent' : 'good'"
    />
    <UiNotice v-if="draft.xp.wasted > 0" tone="warn">{{
      t('characters.guided.wasted', { xp: draft.xp.wasted })
    }}</UiNotice>
    <RingRow :rings="draft.rings" />
    <slot />
    <UiFacts v-if="facts.length > 0" :facts />
  </UiCard>
</template>
