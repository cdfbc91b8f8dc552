<script setup lang="ts">
import { computed } from 'vue'
import { partsFor } from '../feature'

defineOptions({ inheritAttrs: false })
const props = defineProps<{ name: string }>()
const parts = computed(() => partsFor(props.name))
</script>

<template>
  <component :is="part.component" v-for="part in parts" :key="part.key" v-bind="$attrs" />
</template>
