<script setup lang="ts">
defineProps<{ colour: string; dash?: string }>()
</script>

<template>
  <svg width="18" height="8" aria-hidden="true">
    <line x2="18" y1="4" y2="4" stroke-width="2" :stroke="colour" :stroke-dasharray="dash" />
  </svg>
</template>
