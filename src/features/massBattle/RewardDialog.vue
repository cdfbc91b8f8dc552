<script setup lang="ts">
import { reactive } from 'vue'
import type { Move, View } from '@backend/rules/massBattle/massBattleResolver'
import type { DeedView, FighterView } from '@backend/rules/massBattle/view'
import { say, t } from '@/app'
import { UiDialog, UiNumber } from '@/ui'

// Declares a deed won for a reward of the GM's choosing or, once it is settled, shares the reward out anew.
const props = defineProps<{
  fighter: FighterView
  deed: DeedView
  view: View
  send: (move: Move) => Promise<void>
}>()
const emit = defineEmits<{ close: [] }>()

const who = props.fighter.id
const { result, opportunity } = props.deed
const whole = reactive({
  who,
  name: t('massBattle.deed.whole'),
  glory: opportunity?.glory ?? 0,
  honor: opportunity?.honor ?? 0,
})
const shares = reactive(
  props.view.fighters.flatMap(({ id, name, deed }) =>
    deed?.result && (deed.helping ?? id) === who
      ? [{ who: id, name, glory: deed.glory, honor: deed.honor }]
      : [],
  ),
)

function submit(): Promise<void> {
  if (!result)
    return props.send({
      type: 'settle',
      who,
      result: 'won',
      glory: whole.glory,
      honor: whole.honor,
    })
  return props.send({
    type: 'split',
    who,
    shares: shares.map(({ who, glory, honor }) => ({ who, glory, honor })),
  })
}
</script>

<template>
  <UiDialog
    open
    :title="say(deed.label)"
    :description="t('massBattle.deed.inPoints')"
    :submit
    :submit-label="t('app.save')"
    @update:open="emit('close')"
  >
    <div
      v-for="share in result ? shares : [whole]"
      :key="share.who"
      class="row bottom"
      role="group"
      :aria-label="share.name"
    >
      <strong class="grow">{{ share.name }}</strong>
      <UiNumber
        v-model="share.glory"
        :label="t('massBattle.reward.glory')"
        integer
        :min="-100"
        :max="100"
      />
      <UiNumber
        v-model="share.honor"
        :label="t('massBattle.reward.honor')"
        integer
        :min="-100"
        :max="100"
      />
    </div>
  </UiDialog>
</template>
