<script setup lang="ts">
import { computed } from 'vue'
import type { Move } from '@backend/rules/court/courtResolver'
import type { Plan } from '@backend/rules/court/state'
import type { SpeakerView } from '@backend/rules/court/view'
import { api, say, t, useAnswer } from '@/app'
import { SkillPicker } from '@/app/parts'
import { UiCard, UiCheckbox, UiInput, UiNumber, UiSegmented, UiSelect, useFigures } from '@/ui'

const props = defineProps<{
  speaker: SpeakerView
  next: NonNullable<SpeakerView['next']>
  usualTn: number
  send: (move: Move) => Promise<void>
}>()
const { data: choices } = useAnswer(() => api.court.choices())
const { percent } = useFigures()

const plan = (change: Partial<Plan>): Promise<void> =>
  props.send({ type: 'plan', who: props.speaker.id, change })
const traits = computed(() => [
  { value: null, label: t('court.screen.usual') },
  ...(choices.value?.traits ?? []).map((value) => ({ value, label: t(`game.trait.${value}`) })),
])
const emphases = computed(() => [
  { value: null, label: t('court.screen.usualEmphasis') },
  ...props.next.emphases.map((emphasis) => ({ value: emphasis, label: say({ emphasis }) })),
])
const raises = computed(() =>
  props.next.chances.map((chance, value) => ({ value, label: `${value} · ${percent(chance)}` })),
)
</script>

<template>
  <UiCard selected class="argument" :aria-label="t('court.screen.prepare', { name: speaker.name })">
    <div class="row">
      <strong class="serif">{{ speaker.name }}</strong>
      <UiInput
        class="grow"
        hide-label
        :label="t('court.screen.words')"
        :placeholder="t('court.screen.words')"
        maxlength="1000"
        :model-value="speaker.plan.words"
        :save="(words) => plan({ words })"
      />
      <UiCheckbox
        :label="t('court.screen.void', { left: speaker.voidPoints.left })"
        :model-value="speaker.plan.void"
        :save="(on) => plan({ void: on })"
      />
    </div>
    <div class="row top">
      <SkillPicker
        class="grow skill"
        :label="t('court.option.skill')"
        :model-value="next.skill"
        :save="(skill: string) => plan({ skill })"
      />
      <UiSelect
        :label="t('court.screen.trait')"
        :options="traits"
        :model-value="speaker.plan.trait"
        :save="(trait) => plan({ trait })"
      />
      <UiSelect
        v-if="next.emphases.length > 0"
        :label="t('court.screen.emphasis')"
        :options="emphases"
        :model-value="speaker.plan.emphasis"
        :save="(emphasis) => plan({ emphasis })"
      />
      <UiNumber
        class="tn"
        :label="t('game.tn')"
        integer
        :min="0"
        :model-value="speaker.plan.tn ?? usualTn"
        :save="(tn) => plan({ tn })"
      />
      <UiSegmented
        :label="t('court.screen.raises')"
        :options="raises"
        :model-value="speaker.plan.raises"
        :save="(raises) => plan({ raises })"
      />
    </div>
  </UiCard>
</template>

<style scoped>
.ui-card.argument {
  gap: 6px;
  padding: 10px 14px;
}

.argument .skill {
  min-width: 130px;
}

.tn {
  --width: 52px;
}
</style>
