<script setup lang="ts">
import { computed } from 'vue'
import type { Skill } from '@backend/rules/character/skills'
import { UiCombobox } from '@/ui'
import { useApp } from '../appStore'
import { language } from '../language'

// Takes whatever a `UiCombobox` takes but its options.
const props = defineProps<{ label: string; only?: (skill: Skill) => boolean }>()
const app = useApp()

const options = computed(() =>
  app.skills
    .filter((skill) => props.only?.(skill) ?? true)
    .map((skill) => ({ value: skill.id, label: skill[language.value] }))
    .sort((a, b) => a.label.localeCompare(b.label, language.value)),
)
</script>

<template>
  <UiCombobox :label :options />
</template>
