<script setup lang="ts">
import { termAmount } from '@phrases/termAmount'
import type { Term } from '@backend/rules/breakdown'
import { say, t } from '../language'

defineProps<{ terms: Term[] }>()
</script>

<template>
  <dl>
    <div v-for="(term, index) in terms" :key="index" :class="{ overshadowed: term.overshadowed }">
      <dt>
        {{ say(term.source) }} <em v-if="term.overshadowed">{{ t('app.overshadowed') }}</em>
      </dt>
      <dd class="num">{{ say(termAmount(term, index === 0)) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  gap: 3px;
  margin: 0;
}

div {
  display: flex;
  justify-content: space-between;
  gap: 12px;
}

dt {
  color: var(--ink-soft);
}

dd {
  margin: 0;
  font-weight: 600;
  text-align: right;
}

.overshadowed dd {
  color: var(--ink-soft);
  text-decoration: line-through;
}
</style>
