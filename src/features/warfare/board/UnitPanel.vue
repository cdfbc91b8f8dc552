<script setup lang="ts">
import { Pencil, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { UnitView } from '@backend/rules/warfare/view'
import { say, t } from '@/app'
import { ExplainedValue } from '@/app/parts'
import { UiBadge, UiButton } from '@/ui'
import UnitRow from '../map/UnitRow.vue'
import AdjustDialog from './AdjustDialog.vue'
import { useCommanding, type Board } from './commanding'
import OrderForm from './OrderForm.vue'
import OrderList from './OrderList.vue'

const props = defineProps<{ board: Board; unit: UnitView }>()
const { options, choice, draft, fighting, select } = useCommanding(props.board)
const adjusting = ref(false)

const values = computed(() => {
  const { profile } = options.value ?? {}
  const { fighting: melee, marksmanship } = props.unit.defense
  return [
    { label: t('warfare.value.defense'), breakdown: melee },
    { label: t('warfare.board.againstMissiles'), breakdown: marksmanship },
    { label: t('warfare.value.armor'), breakdown: profile?.armor },
    { label: t('warfare.setup.damage'), breakdown: profile?.fightingDamage },
  ]
})
const notes = computed(() => {
  const { numbers, surrounded, hidden, hero, notes: passing, survivors } = props.unit
  return [
    numbers.marks > 0 && t('warfare.map.marks', { count: numbers.marks }),
    surrounded && t('warfare.board.surrounded'),
    hidden && t('warfare.map.hidden'),
    say(props.board.view.leaders.find(({ id }) => id === hero)?.name),
    ...passing.map(say),
    say(survivors),
  ].filter(Boolean)
})
</script>

<template>
  <div class="row nowrap tight">
    <UnitRow class="grow" :unit />
    <UiButton
      small
      variant="quiet"
      :icon="X"
      :label="t('warfare.board.deselect')"
      @click="select()"
    />
  </div>
  <OrderForm v-if="choice && draft && fighting" :board :unit :choice :order="draft" />
  <template v-else>
    <div class="row nowrap tight">
      <p class="grow small muted">{{ say(unit.typeName) }} · {{ say(unit.training) }}</p>
      <UiButton v-if="fighting" small variant="quiet" :icon="Pencil" @click="adjusting = true">
        {{ t('warfare.board.adjust') }}
      </UiButton>
    </div>
    <dl class="values small">
      <div v-for="{ label, breakdown } in values" :key="label" class="spread">
        <dt class="muted">{{ label }}</dt>
        <dd>
          <strong
            ><ExplainedValue
              v-if="breakdown"
              :value="breakdown.total"
              :terms="breakdown.terms"
              :title="label"
          /></strong>
        </dd>
      </div>
    </dl>
    <div v-if="notes.length > 0" class="row tight">
      <UiBadge v-for="(note, index) in notes" :key="index">{{ note }}</UiBadge>
    </div>
    <OrderList
      v-if="options && fighting && unit.onField"
      :options
      :readied="unit.standing?.kind === 'ready'"
      @choose="draft = $event"
    />
  </template>
  <AdjustDialog v-if="adjusting" v-model:open="adjusting" :board :unit />
</template>

<style scoped>
.values {
  display: grid;
  margin: 0;
  gap: 0 16px;
  grid-template-columns: 1fr 1fr;
}

dd {
  margin: 0;
}
</style>
