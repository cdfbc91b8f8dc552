<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from 'reka-ui'
import UiButton from '../forms/UiButton.vue'
import type { MenuItem } from './commands'

defineProps<{ label: string; items: readonly MenuItem[]; small?: boolean }>()
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child>
      <slot name="trigger"
        ><UiButton variant="quiet" :small="small" :icon="Ellipsis" :label="label"
      /></slot>
    </DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="ui-floating ui-options"
        align="end"
        :side-offset="4"
        :collision-padding="8"
      >
        <template v-for="(item, index) in items" :key="index">
          <DropdownMenuSeparator v-if="item.separated" as-child><hr /></DropdownMenuSeparator>
          <DropdownMenuItem
            class="ui-option"
            :class="{ accent: item.danger }"
            :disabled="item.disabled"
            @select="item.run()"
          >
            <component :is="item.icon" v-if="item.icon" :size="15" />
            <span class="grow">{{ item.label }}</span>
            <kbd v-if="item.shortcut">{{ item.shortcut }}</kbd>
          </DropdownMenuItem>
        </template>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style scoped>
hr {
  margin-block: 4px;
}
</style>
