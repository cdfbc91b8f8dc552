<script setup lang="ts">
import { ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { LoggedRoll } from '@backend/api/dice/log'
import { api, say, t, useLive } from '@/app'
import { UiNotice, UiNumber } from '@/ui'
import { draftFor, inputOf, type Preview, type Subject } from './declaration'
import RollChoices from './RollChoices.vue'
import RollPanel from './RollPanel.vue'
import RollResult from './RollResult.vue'

const props = defineProps<{ subject: Subject; focused?: boolean }>()

const draft = ref(draftFor(props.subject))
const { data, error } = useLive(() => api.dice.preview(inputOf(props.subject, draft.value)))
// The fields stay in place while a half-typed modifier is refused.
const preview = shallowRef<Preview>()
watch(data, (answer) => (preview.value = answer ?? preview.value))

const result = shallowRef<LoggedRoll>()
async function throwDice(typed?: string): Promise<void> {
  result.value = await api.dice.roll({ ...inputOf(props.subject, draft.value), typed })
  // DI-9: each point is spent on purpose, for one roll.
  draft.value.voidPoint = false
}

const panel = useTemplateRef('panel')
defineExpose({ roll: () => (panel.value ? panel.value.roll() : throwDice()) })
</script>

<template>
  <div class="stack tight">
    <RollPanel
      v-if="preview"
      ref="panel"
      v-model:raises="draft.raises"
      :title="say(preview.what)"
      :roll="preview.roll"
      :odds="preview.odds"
      :target="preview.target"
      :refusal="error"
      :focused
      :throw-dice
    >
      <template #aside>
        <div v-if="!draft.contest" class="row tight nowrap">
          <span class="muted" aria-hidden="true">{{ t('game.tn') }}</span>
          <UiNumber
            v-model="draft.tn"
            style="--width: 56px"
            :label="t('game.tn')"
            :placeholder="say(preview.sheet?.usualTn)"
            :min="-1000"
            :max="100_000"
            :step="5"
            hide-label
            integer
            optional
          />
        </div>
      </template>
      <RollChoices v-model="draft" :preview />
      <template #notes>
        <p v-for="limit in preview.limits" :key="limit.key" class="small warn">{{ say(limit) }}</p>
        <p v-if="preview.sheet?.isDown" class="small warn">{{ t('dice.down') }}</p>
        <p v-if="preview.sheet?.slot" class="small muted">
          {{
            t('dice.usesSlot', {
              ring: t(`game.ring.${preview.sheet.slot.ring}`),
              count: preview.sheet.slot.left,
            })
          }}
        </p>
      </template>
    </RollPanel>
    <UiNotice v-else-if="error" tone="error">{{ error }}</UiNotice>
    <div role="status"><RollResult v-if="result" :key="result.id" v-model="result" /></div>
  </div>
</template>
