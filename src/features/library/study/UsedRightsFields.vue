<script setup lang="ts">
import { say } from '@/app'
import { UiStepper } from '@/ui'

defineProps<{ teaches: { skill: string }[] }>()
const used = defineModel<{ skill: string; ranks: number }[]>({ required: true })

function set(skill: string, ranks: number): void {
  used.value = [...used.value.filter((one) => one.skill !== skill), { skill, ranks }]
}
</script>

<template>
  <div class="row">
    <UiStepper
      v-for="{ skill } in teaches"
      :key="skill"
      :label="say({ skill })"
      :min="0"
      :max="10"
      :model-value="used.find((one) => one.skill === skill)?.ranks ?? 0"
      @update:model-value="(ranks: number) => set(skill, ranks)"
    />
  </div>
</template>
