<script setup lang="ts">
import { computed } from 'vue'
import type { Order } from '@backend/rules/warfare/orders'
import type { OrderChoice, UnitOrders } from '@backend/rules/warfare/ordersFor'
import { say, t } from '@/app'
import { UiDisclosure, useFigures } from '@/ui'
import PickButton from './PickButton.vue'
import { keyOf } from './selection'

const props = defineProps<{ options: UnitOrders; readied: boolean }>()
const emit = defineEmits<{ choose: [order: Order] }>()
const { percent } = useFigures()

const groups = computed(() => {
  const possible = props.options.orders.filter(({ whyNot }) => !whyNot)
  return [
    { key: 'orders', choices: possible.filter(({ order }) => !order.formation) },
    { key: 'formations', choices: possible.filter(({ order }) => order.formation) },
  ].filter(({ choices }) => choices.length > 0)
})
const impossible = computed(() => props.options.orders.filter(({ whyNot }) => whyNot))

/** Where there is only one enemy, partner or square to choose, it is chosen. */
function choose({ order, needs, targets, partners, squares }: OrderChoice): void {
  const only = <One,>(all: One[]): One | undefined => (all.length === 1 ? all[0] : undefined)
  emit('choose', {
    ...order,
    target: needs.includes('target') ? only(targets) : undefined,
    partner: only(partners),
    to: only(squares),
  })
}
</script>

<template>
  <p v-if="readied" class="small accent">{{ t('warfare.board.readied') }}</p>
  <p v-else-if="options.notNow" class="small muted">{{ say(options.notNow) }}</p>
  <div v-for="{ key, choices } in groups" :key>
    <div class="line head">
      <h3 class="eyebrow">{{ t(`warfare.board.${key}`) }}</h3>
      <span class="small muted right">{{ t('warfare.board.difficultyShort') }}</span>
      <span class="small muted right">{{ t('warfare.board.chance') }}</span>
    </div>
    <PickButton
      v-for="one in choices"
      :key="keyOf(one.order)"
      :title="say(one.effect)"
      @click="choose(one)"
    >
      <span class="line">
        <span>{{
          one.order.formation ? t(`warfare.formation.${one.order.formation}`) : say(one.name)
        }}</span>
        <span class="num right muted">{{ one.difficulty.total }}</span>
        <strong class="num right" :class="{ accent: one.chance < 0.5 }">{{
          percent(one.chance)
        }}</strong>
      </span>
    </PickButton>
  </div>
  <UiDisclosure :title="t('warfare.board.impossible')" :summary="String(impossible.length)">
    <div>
      <PickButton v-for="one in impossible" :key="keyOf(one.order)" @click="choose(one)">
        {{ say(one.name) }}<br /><span class="small muted">{{ say(one.whyNot) }}</span>
      </PickButton>
    </div>
  </UiDisclosure>
</template>

<style scoped>
.line {
  display: grid;
  align-items: baseline;
  grid-template-columns: 1fr 30px 54px;
}

.head {
  padding: 0 6px 2px;
  border-bottom: 1px solid var(--line);
}
</style>
