<script setup lang="ts">
import { unrefElement } from '@vueuse/core'
import { computed, useTemplateRef, watch, type ComponentPublicInstance } from 'vue'
import type { Move, View } from '@backend/rules/warfare/warfareResolver'
import { say, t } from '@/app'
import { UiCard } from '@/ui'
import type { BoardProps } from '../../encounters/kind'
import ArmyList from './ArmyList.vue'
import { useCommanding } from './commanding'
import LeaderPanel from './LeaderPanel.vue'
import UnitPanel from './UnitPanel.vue'

const props = defineProps<BoardProps<View, Move>>()
const { chosen, unit, select } = useCommanding(props)
const leader = computed(() => props.view.leaders.find(({ id }) => id === chosen.value?.id))
const subject = computed(() => unit.value ?? leader.value)
const panel = useTemplateRef<ComponentPublicInstance>('panel')

// The name that was pressed is gone: the keyboard goes on from its panel.
watch(
  () => subject.value?.id,
  (id) => {
    if (id && document.activeElement === document.body) unrefElement(panel)?.focus()
  },
  { flush: 'post' },
)
</script>

<template>
  <UiCard
    :key="subject?.id"
    ref="panel"
    tabindex="-1"
    class="panel"
    :class="{ tall: subject }"
    :aria-label="subject ? say(subject.name) : t('warfare.setup.tab.armies')"
    @keydown.escape="select()"
  >
    <UnitPanel v-if="unit" :board="props" :unit />
    <LeaderPanel v-else-if="leader" :board="props" :leader />
    <template v-else>
      <ArmyList v-for="army in view.armies" :key="army.side" :board="props" :army />
    </template>
  </UiCard>
</template>

<style scoped>
.panel {
  position: relative;
  max-height: 52%;
  flex: none;
  gap: 8px;
  padding: 10px;
  overflow: auto;
}

.panel.tall {
  max-height: 100%;
}

.panel > :deep(*) {
  flex: none;
}
</style>
