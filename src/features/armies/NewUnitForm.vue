<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { reactive, ref } from 'vue'
import { api, t } from '@/app'
import { UiButton, UiInput, UiNumber, UiSelect } from '@/ui'
import { useTypeOptions, useUnitChoices, type Unit } from './roster'

const props = defineProps<{ armyId: number }>()

const types = useTypeOptions()
const choices = useUnitChoices()
const name = ref('')
const headCount = ref<number | null>(null)
const values = reactive<Pick<Unit['values'], 'type' | 'training'>>({
  type: 'bushi',
  training: 'trained',
})

// The type and the training stay, and the cursor returns to the name, ready for the next unit.
async function add({ target }: Event): Promise<void> {
  const typed = { name: name.value, headCount: headCount.value }
  name.value = ''
  headCount.value = null
  if (target instanceof HTMLFormElement) target.querySelector('input')?.focus()
  try {
    await api.armies.addUnit({
      armyId: props.armyId,
      name: typed.name,
      headCount: typed.headCount ?? undefined,
      values,
    })
  } catch (error) {
    name.value ||= typed.name
    headCount.value ??= typed.headCount
    throw error
  }
}
</script>

<template>
  <form class="well row bottom" @submit.prevent="add">
    <UiInput v-model="name" class="grow" :label="t('armies.newUnit')" required maxlength="200" />
    <UiNumber
      v-model="headCount"
      :label="t('armies.headCount')"
      :placeholder="t('armies.usual')"
      integer
      optional
      :min="0"
    />
    <UiSelect v-model="values.type" :label="t('armies.type')" :options="types" />
    <UiSelect
      v-model="values.training"
      :label="t('armies.training')"
      :options="choices.trainings"
    />
    <UiButton type="submit" :icon="Plus" :label="t('armies.addUnit')" />
  </form>
</template>
