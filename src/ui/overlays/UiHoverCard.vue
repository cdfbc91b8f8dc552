<script setup lang="ts">
import { HoverCardContent, HoverCardPortal, HoverCardRoot, HoverCardTrigger } from 'reka-ui'
import { useId } from 'vue'

defineOptions({ inheritAttrs: false })
const open = defineModel<boolean>('open', { default: false })
const { width = 280, side = 'bottom' } = defineProps<{
  width?: number
  side?: 'top' | 'right' | 'bottom' | 'left'
  /** The trigger is already a button or a link. */
  asChild?: boolean
}>()
const id = useId()
</script>

<template>
  <HoverCardRoot v-model:open="open" :open-delay="250" :close-delay="100">
    <HoverCardTrigger v-bind="$attrs" as-child :aria-describedby="open ? id : undefined">
      <slot v-if="asChild" name="trigger" />
      <span v-else class="explained" tabindex="0"><slot name="trigger" /></span>
    </HoverCardTrigger>
    <HoverCardPortal>
      <HoverCardContent
        class="ui-floating"
        :style="{ width: `${width}px` }"
        :side="side"
        :side-offset="6"
        :collision-padding="8"
      >
        <div :id="id" class="stack tight" role="tooltip"><slot /></div>
      </HoverCardContent>
    </HoverCardPortal>
  </HoverCardRoot>
</template>

<style scoped>
.explained {
  border-radius: 3px;
  text-decoration: underline dotted var(--edge) 1px;
  text-underline-offset: 3px;
  cursor: help;
}
</style>
