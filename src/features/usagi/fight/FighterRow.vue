<script setup lang="ts">
import { Hand, LogOut, Shield, Sword, Zap } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { Move } from '@backend/rules/usagi/usagiResolver'
import type { FighterView } from '@backend/rules/usagi/view'
import { say, t } from '@/app'
import { ExplainedValue } from '@/app/parts'
import { UiAvatar, UiButton, UiMenu, UiPips, type MenuItem, type Tone } from '@/ui'
import { HiddenMark } from '../../encounters'
import AdjustDialog from './AdjustDialog.vue'
import BearingBadges from './BearingBadges.vue'

const props = defineProps<{
  fighter: FighterView
  tone: Tone
  locked: boolean
  send: (move: Move) => Promise<void>
}>()
const adjusting = ref(false)
const row = ref<HTMLElement>()
watch(
  [() => props.fighter.active, () => props.fighter.targeted],
  (marks) => marks.includes(true) && row.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)

const setHits = (hits: number): Promise<void> =>
  props.send({ type: 'adjust', who: props.fighter.id, changes: { hits }, reason: '' })

const items = computed((): MenuItem[] => [
  ...props.fighter.others.map(({ label, move }) => ({
    label: say(label),
    icon: move.type === 'wield' ? Sword : Zap,
    run: () => props.send(move),
  })),
  {
    label: t('encounters.stepIn.title'),
    icon: Hand,
    separated: true,
    run: () => (adjusting.value = true),
  },
  {
    label: t('usagi.fight.leave'),
    icon: LogOut,
    run: () => props.send({ type: 'leave', who: props.fighter.id }),
  },
])
</script>

<template>
  <div
    ref="row"
    class="fighter"
    :class="{ active: fighter.active, targeted: fighter.targeted }"
    role="group"
    :aria-label="fighter.name"
    :aria-current="fighter.active"
  >
    <UiAvatar :name="fighter.name" :size="32" :tone="fighter.fallen ? 'neutral' : tone" />
    <div class="grow">
      <div class="row tight">
        <strong class="serif" :class="{ muted: fighter.fallen }">{{ fighter.name }}</strong>
        <UiPips
          :label="t('usagi.hits')"
          tone="accent"
          :model-value="Math.min(fighter.hits, fighter.hitsToFall)"
          :max="fighter.hitsToFall"
          :save="locked ? undefined : setHits"
        />
        <BearingBadges :fighter />
        <HiddenMark v-if="fighter.hidden" />
      </div>
      <div class="row tight small muted">
        <span>{{ say(fighter.weapon.name) }}</span>
        <ExplainedValue
          :value="fighter.weapon.pool"
          :terms="fighter.weapon.terms"
          :title="say(fighter.weapon.name)"
        />
        <span>· {{ t('usagi.defence.dodge') }}</span>
        <ExplainedValue
          :value="fighter.dodge.pool"
          :terms="fighter.dodge.terms"
          :title="t('usagi.defence.dodge')"
        />
        <span
          v-if="fighter.guarded"
          role="img"
          :title="t('usagi.fight.guarded')"
          :aria-label="t('usagi.fight.guarded')"
          ><Shield :size="12"
        /></span>
      </div>
    </div>
    <template v-if="!locked">
      <UiButton
        v-if="fighter.interrupt"
        small
        :icon="Zap"
        :label="say(fighter.interrupt.label)"
        @click="send(fighter.interrupt.move)"
      />
      <UiButton
        v-if="fighter.attack"
        small
        :icon="Sword"
        :label="say(fighter.attack.label)"
        @click="send(fighter.attack.move)"
      />
      <UiMenu small :label="t('usagi.fight.more', { name: fighter.name })" :items />
    </template>
    <AdjustDialog v-if="adjusting" :fighter :send @close="adjusting = false" />
  </div>
</template>

<style scoped>
.fighter {
  display: flex;
  align-items: center;
  gap: 6px;
  margin-inline: -8px;
  padding: 5px 8px;
  border-radius: var(--radius-small);
  /* The prompt panel grows when it asks for the dice. */
  scroll-margin-bottom: 70px;
}

.fighter .row {
  row-gap: 1px;
}

.active {
  background: var(--accent-wash);
}

.targeted {
  box-shadow: inset 0 0 0 1px var(--accent);
}

strong {
  font-size: 15px;
}
</style>
