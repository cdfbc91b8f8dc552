<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { toasts } from './toast'
import ToastCard from './ToastCard.vue'

const { t } = useI18n()
</script>

<template>
  <section class="ui-toasts" aria-live="polite" :aria-label="t('ui.notifications')">
    <ToastCard v-for="toast in toasts" :key="toast.id" :toast="toast" />
  </section>
</template>

<style scoped>
.ui-toasts {
  position: fixed;
  z-index: var(--layer-toast);
  bottom: 16px;
  left: 50%;
  display: grid;
  width: min(440px, 100vw - 32px);
  gap: 8px;
  translate: -50%;
  pointer-events: none;
}
</style>
