<script setup lang="ts">
import { reactive, ref } from 'vue'
import type { GmMove } from '@backend/rules/warfare/moves'
import type { UnitView } from '@backend/rules/warfare/view'
import { say, t } from '@/app'
import { UiCheckbox, UiDialog, UiInput, UiNumber, UiSelect } from '@/ui'
import { facingOptions, formationOptions, optionsOf } from '../options'
import type { Board } from './commanding'

const props = defineProps<{ board: Board; unit: UnitView }>()
const open = defineModel<boolean>('open', { required: true })
/** Only what the GM touches, so that the rest follows the rules. */
const set = reactive<Extract<GmMove, { type: 'adjust' }>['set']>({})
const blow = ref<number | null>(null)
const reason = ref('')

function place(axis: 'x' | 'y', counted: number | null): void {
  set.at = { x: 0, y: 0, ...props.unit.at, ...set.at, [axis]: (counted ?? 1) - 1 }
}

async function submit(): Promise<void> {
  const about = { unit: props.unit.id, reason: reason.value }
  if (Object.keys(set).length > 0) await props.board.send({ type: 'adjust', set, ...about })
  if (blow.value) await props.board.send({ type: 'damage', amount: blow.value, ...about })
}
</script>

<template>
  <UiDialog
    v-model:open="open"
    :title="say(unit.name)"
    :submit
    :submit-label="t('warfare.board.adjust')"
  >
    <div class="grid-3">
      <UiNumber
        v-model="blow"
        integer
        optional
        :min="1"
        :max="1000"
        :label="t('warfare.board.blow')"
      />
      <UiNumber
        integer
        :label="t('warfare.value.health')"
        :min="0"
        :max="unit.numbers.fullHealth"
        :model-value="set.health ?? unit.numbers.health"
        @update:model-value="set.health = $event ?? undefined"
      />
      <UiNumber
        integer
        :label="t('warfare.term.marks')"
        :min="0"
        :max="20"
        :model-value="set.marks ?? unit.numbers.marks"
        @update:model-value="set.marks = $event ?? undefined"
      />
      <UiSelect
        :label="t('warfare.board.condition')"
        :options="[
          { value: 'ready' as const, label: t('warfare.board.inOrder') },
          ...optionsOf('warfare.state', ['disorganised', 'routed', 'destroyed'] as const),
        ]"
        :model-value="set.condition ?? unit.condition"
        @update:model-value="set.condition = $event"
      />
      <UiSelect
        :label="t('warfare.board.presence')"
        :options="[
          { value: null, label: t('warfare.board.onField') },
          ...optionsOf('warfare.state', ['retreated', 'fled', 'surrendered', 'merged'] as const),
        ]"
        :model-value="set.gone === undefined ? unit.gone : set.gone"
        @update:model-value="set.gone = $event"
      />
      <UiSelect
        :label="t('warfare.board.formation')"
        :options="formationOptions()"
        :model-value="set.formation ?? unit.formation"
        @update:model-value="set.formation = $event"
      />
      <template v-if="board.view.map">
        <UiNumber
          v-for="axis in ['x', 'y'] as const"
          :key="axis"
          integer
          :label="t(`warfare.board.axis.${axis}`)"
          :min="1"
          :max="100"
          :model-value="((set.at ?? unit.at)?.[axis] ?? 0) + 1"
          @update:model-value="place(axis, $event)"
        />
        <UiSelect
          :label="t('warfare.board.facing')"
          :options="facingOptions()"
          :model-value="set.facing ?? unit.facing"
          @update:model-value="set.facing = $event"
        />
      </template>
      <UiNumber
        integer
        optional
        :label="t('warfare.term.cover')"
        :min="0"
        :max="100"
        :model-value="set.cover === undefined ? unit.cover : set.cover"
        @update:model-value="set.cover = $event"
      />
      <UiInput v-model="reason" class="span-2" maxlength="500" :label="t('warfare.board.reason')" />
    </div>
    <UiCheckbox
      :label="t('warfare.map.hidden')"
      :model-value="set.hidden ?? unit.hidden"
      @update:model-value="set.hidden = $event"
    />
  </UiDialog>
</template>
