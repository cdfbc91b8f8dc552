<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { FactionId } from '@backend/rules/usagi/fighter'
import type { Move, View } from '@backend/rules/usagi/usagiResolver'
import { say, t } from '@/app'
import { colourOf, UiButton, UiCard, UiCheckbox, UiDialog } from '@/ui'
import type { BoardProps } from '../../encounters/kind'
import { FACTION_TONES } from '../shapes'
import ExchangeCard from './ExchangeCard.vue'
import FighterPicker from './FighterPicker.vue'
import FighterRow from './FighterRow.vue'

const props = defineProps<BoardProps<View, Move>>()
const closed = computed(() => props.locked || props.view.stage === 'over')
const present = computed(() =>
  props.view.factions.flatMap(({ fighters }) => fighters.map(({ characterId }) => characterId)),
)
const joining = ref<{ faction: FactionId; hidden: boolean }>()
</script>

<template>
  <ExchangeCard
    v-if="view.exchange"
    :exchange="view.exchange"
    :choosing="view.stage === 'defence'"
    :send
  />
  <div class="grid-auto factions">
    <UiCard
      v-for="faction in view.factions"
      :key="faction.id"
      class="faction"
      :aria-label="say(faction.name)"
    >
      <div class="spread">
        <h2 class="serif grow" :style="{ color: colourOf(FACTION_TONES[faction.id]) }">
          {{ say(faction.name) }}
        </h2>
        <UiButton
          v-if="!closed"
          small
          variant="quiet"
          :icon="UserPlus"
          :label="t('usagi.fight.join', { name: faction.name })"
          @click="joining = { faction: faction.id, hidden: false }"
        />
      </div>
      <FighterRow
        v-for="fighter in faction.fighters"
        :key="fighter.id"
        :fighter
        :tone="FACTION_TONES[faction.id]"
        :locked="closed"
        :send
      />
    </UiCard>
  </div>
  <UiDialog
    v-if="joining"
    open
    size="small"
    :title="t('encounters.add.someone')"
    :description="say(view.factions.find(({ id }) => id === joining?.faction)?.name)"
    @update:open="joining = undefined"
  >
    <UiCheckbox v-model="joining.hidden" :label="t('usagi.fight.hidden')" />
    <FighterPicker :encounter-id :present v-bind="joining" />
  </UiDialog>
</template>

<style scoped>
h2 {
  font-size: 17px;
}

.factions {
  --cell: 320px;

  min-height: 150px;
  flex: 1 1 0;
  grid-auto-rows: minmax(150px, 1fr);
  align-items: start;
  overflow: auto;
}

/* Each scrolls by itself, so that attacker and defender are both in view. */
.faction {
  position: relative;
  max-height: 100%;
  overflow: auto;
  gap: 2px;
  padding-block: 10px;
}
</style>
