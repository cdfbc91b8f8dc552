<script setup lang="ts">
const { size = 28 } = defineProps<{ size?: number }>()
</script>

<template>
  <svg class="ui-logo" :width="size" :height="size" viewBox="0 0 32 32" aria-hidden="true">
    <path
      fill="currentColor"
      d="M16 2C10.5 2 6 3.8 6 7.6c0 2.3 2.2 3.3 2.2 5S7 15 7 17c0 3 4 4.6 9 4.6s9-1.6 9-4.6c0-2-1.2-2.7-1.2-4.4s2.2-2.7 2.2-5C26 3.8 21.5 2 16 2Z"
    />
    <rect fill="currentColor" x="14.8" y="0.4" width="2.4" height="30" rx="1.2" />
    <circle
      fill="var(--accent)"
      stroke="var(--paper)"
      stroke-width="0.9"
      cx="16"
      cy="11.4"
      r="4.6"
    />
    <path
      fill="none"
      stroke="var(--accent)"
      stroke-width="1.3"
      stroke-linecap="round"
      d="M17 28.5c3-1.5 4.5 0 5 2.5"
    />
  </svg>
</template>

<style scoped>
.ui-logo {
  flex: none;
  color: var(--ink);
}
</style>
