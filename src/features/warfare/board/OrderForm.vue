<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import type { Order } from '@backend/rules/warfare/orders'
import type { OrderChoice } from '@backend/rules/warfare/ordersFor'
import type { UnitView } from '@backend/rules/warfare/view'
import { say, t } from '@/app'
import { ExplainedValue, TermList } from '@/app/parts'
import { UiButton, UiInput, UiSelect, useFigures } from '@/ui'
import { facingOptions } from '../options'
import AimFields from './AimFields.vue'
import { useCommanding, type Board } from './commanding'
import OverruleFields from './OverruleFields.vue'

const props = defineProps<{ board: Board; unit: UnitView; choice: OrderChoice; order: Order }>()
const { draft, options, mayOrder, complete, amend, give } = useCommanding(props.board)
const { percent } = useFigures()
const form = useTemplateRef('form')
const readied = computed(() => props.unit.standing?.kind === 'ready')

// The button that chose the order is gone: the keyboard goes on from here, unless it is on the map.
onMounted(() => {
  if (document.activeElement === document.body) form.value?.focus()
})
</script>

<template>
  <form
    ref="form"
    class="stack tight"
    tabindex="-1"
    @submit.prevent="give()"
    @keydown.escape.stop="draft = undefined"
  >
    <div class="row nowrap tight">
      <UiButton
        small
        variant="quiet"
        :icon="ArrowLeft"
        :label="t('warfare.board.otherOrder')"
        @click="draft = undefined"
      />
      <h3 class="serif grow">{{ say(choice.name) }}</h3>
      <strong class="serif num">{{ percent(choice.chance) }}</strong>
    </div>
    <p class="small muted">{{ say(choice.effect) }}</p>
    <p v-if="choice.whyNot" class="small warn">{{ say(choice.whyNot) }}</p>
    <div class="well small">
      <strong>{{
        t('warfare.board.against', { pool: choice.pool, total: choice.difficulty.total })
      }}</strong>
      <TermList :terms="choice.difficulty.terms" />
      <p v-if="choice.second">
        {{ t('warfare.board.second', { name: choice.second.name, pool: choice.second.pool }) }}
        <ExplainedValue
          :value="choice.second.difficulty.total"
          :terms="choice.second.difficulty.terms"
        />
      </p>
    </div>
    <AimFields :board :unit :choice :order />
    <UiSelect
      v-if="order.kind === 'move' && unit.at"
      :label="t('warfare.board.facing')"
      :options="[{ value: null, label: t('warfare.board.asItGoes') }, ...facingOptions()]"
      :model-value="order.facing ?? null"
      @update:model-value="amend({ facing: $event ?? undefined })"
    />
    <UiInput
      v-if="order.kind === 'ready'"
      maxlength="200"
      :label="t('warfare.board.trigger')"
      :model-value="order.trigger ?? ''"
      @update:model-value="amend({ trigger: $event })"
    />
    <UiButton
      type="submit"
      :variant="mayOrder ? 'primary' : 'plain'"
      :disabled="!mayOrder || !complete"
    >
      {{ t('warfare.board.give') }}
    </UiButton>
    <p v-if="mayOrder && complete && unit.at && (order.target || order.to)" class="small muted">
      {{ t('warfare.board.hint.confirm') }}
    </p>
    <UiButton v-if="readied" :disabled="!complete" @click="give('trigger')">{{
      t('warfare.board.actNow')
    }}</UiButton>
    <p v-else-if="options?.notNow" class="small muted">{{ say(options.notNow) }}</p>
    <OverruleFields :on-map="board.view.map !== null" :aimed="choice.targets.length > 0" />
  </form>
</template>

<style scoped>
form {
  outline: none;
}

.serif {
  font-size: 16px;
}
</style>
