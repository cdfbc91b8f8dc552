<script setup lang="ts">
import type { Term } from '@backend/rules/breakdown'
import type { Value } from '@backend/rules/phrase'
import { UiHoverCard } from '@/ui'
import { say } from '../language'
import TermList from './TermList.vue'

defineProps<{ value: Value; terms: Term[]; title?: string }>()
</script>

<template>
  <UiHoverCard>
    <template #trigger
      ><slot
        ><span class="num">{{ say(value) }}</span></slot
      ></template
    >
    <div class="spread">
      <span class="eyebrow">{{ title }}</span>
      <strong class="serif">{{ say(value) }}</strong>
    </div>
    <TermList :terms />
  </UiHoverCard>
</template>
