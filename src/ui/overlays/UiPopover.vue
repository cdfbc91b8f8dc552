<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { useId } from 'vue'

const open = defineModel<boolean>('open', { default: false })
const {
  width = 300,
  side = 'bottom',
  align = 'start',
} = defineProps<{
  label?: string
  width?: number
  side?: 'top' | 'right' | 'bottom' | 'left'
  align?: 'start' | 'center' | 'end'
}>()
const id = useId()

function close(): void {
  open.value = false
}
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child><slot name="trigger" /></PopoverTrigger>
    <PopoverPortal>
      <PopoverContent
        as-child
        class="ui-floating"
        :style="{ width: `${width}px` }"
        :side="side"
        :align="align"
        :side-offset="6"
        :collision-padding="8"
      >
        <div class="stack" v-bind="label ? { 'aria-labelledby': id } : {}">
          <span :id="id" hidden>{{ label }}</span>
          <slot :close="close" />
        </div>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style scoped>
.stack > :deep(*) {
  flex-shrink: 0;
}
</style>
