<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { t } from '@/app'
</script>

<template>
  <span
    class="mark"
    role="img"
    :aria-label="t('encounters.hidden')"
    :title="t('encounters.add.hidden')"
  >
    <EyeOff :size="13" />
  </span>
</template>

<style scoped>
.mark {
  display: inline-flex;
  flex: none;
  color: var(--ink-soft);
  vertical-align: -2px;
}
</style>
