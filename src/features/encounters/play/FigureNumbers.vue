<script setup lang="ts">
import type { Term } from '@backend/rules/breakdown'
import type { Value } from '@backend/rules/phrase'
import { ExplainedValue } from '@/app/parts'

defineProps<{ numbers: { label: string; value: Value; terms: Term[] }[] }>()
</script>

<template>
  <div class="spread well">
    <div v-for="{ label, value, terms } in numbers" :key="label" class="center">
      <p class="small muted">{{ label }}</p>
      <ExplainedValue :value :terms :title="label" />
    </div>
  </div>
</template>
