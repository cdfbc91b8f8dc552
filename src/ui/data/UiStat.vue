<script setup lang="ts">
import { useFigures } from '../figures'
import { colourOf, type Tone } from '../tone'

defineProps<{ label: string; value?: string | number | null; detail?: string; tone?: Tone }>()
const { figure } = useFigures()
</script>

<template>
  <dl>
    <dt class="muted small">{{ label }}</dt>
    <dd>
      <span class="figure" :style="{ color: tone && colourOf(tone) }"
        ><slot>{{ figure(value ?? '—') }}</slot></span
      >
      <span v-if="detail" class="muted">{{ ` ${detail}` }}</span>
    </dd>
  </dl>
</template>
