<script setup lang="ts">
const { size = 28 } = defineProps<{ size?: number }>()
</script>

<template>
  <svg class="ui-logo" :width="size" :height="size" viewBox="0 0 32 32" aria-hidden="true">
    <path
      fill="currentColor"
      d="M16 1.5C9.5 1.5 4.5 3.5 4.5 7.5c0 2.5 2.5 4 2.5 6.5 0 1.5-.6 2.2-.6 3.5C6.4 20.6 11 22 16 22s9.6-1.4 9.6-4.5c0-1.3-.6-2-.6-3.5 0-2.5 2.5-4 2.5-6.5 0-4-5-6-11.5-6Z"
    />
    <rect fill="currentColor" x="14.6" y="20" width="2.8" height="12" rx="1.4" />
    <path stroke="var(--paper)" stroke-width="0.9" d="M16 3v17.5" />
    <circle fill="var(--accent)" stroke="var(--paper)" stroke-width="0.9" cx="16" cy="11.4" r="5" />
  </svg>
</template>

<style scoped>
.ui-logo {
  flex: none;
  color: var(--ink);
}
</style>
