<script setup lang="ts">
import { Mountain } from '@lucide/vue'
import { ref } from 'vue'
import type { Move, View } from '@backend/rules/usagi/usagiResolver'
import { t } from '@/app'
import { UiButton, UiDialog, UiInput, UiSwitch } from '@/ui'
import type { BoardProps } from '../../encounters/kind'

const props = defineProps<BoardProps<View, Move>>()
const draft = ref<Pick<View, 'difficulty' | 'unsteady'>>()

async function save(): Promise<void> {
  const { difficulty, unsteady } = draft.value ?? props.view
  if (difficulty !== props.view.difficulty) await props.send({ type: 'difficulty', difficulty })
  if (unsteady !== props.view.unsteady) await props.send({ type: 'ground', unsteady })
}
</script>

<template>
  <UiButton
    small
    :icon="Mountain"
    :disabled="locked || view.stage === 'over'"
    @click="draft = { difficulty: view.difficulty, unsteady: view.unsteady }"
  >
    {{ view.unsteady ? t('usagi.fight.unsteady') : t('usagi.fight.steady') }} ·
    {{ t('usagi.initiative') }} {{ view.difficulty }}
  </UiButton>
  <UiDialog
    v-if="draft"
    open
    size="small"
    :title="t('usagi.fight.circumstances')"
    :submit="save"
    :submit-label="t('app.save')"
    @update:open="draft = undefined"
  >
    <UiInput
      v-model="draft.difficulty"
      :label="t('usagi.fight.difficulty')"
      :hint="t('usagi.tests.againstHint')"
    />
    <UiSwitch
      v-model="draft.unsteady"
      :label="t('usagi.fight.unsteady')"
      :hint="t('usagi.fight.unsteadyHint')"
    />
  </UiDialog>
</template>
