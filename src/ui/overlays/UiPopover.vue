<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'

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

function close(): void {
  open.value = false
}
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child><slot name="trigger" /></PopoverTrigger>
    <PopoverPortal>
      <PopoverContent
        v-bind="label ? { 'aria-label': label, 'aria-labelledby': undefined } : {}"
        class="ui-floating"
        :style="{ width: `${width}px` }"
        :side="side"
        :align="align"
        :side-offset="6"
        :collision-padding="8"
      >
        <div class="stack"><slot :close="close" /></div>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>
