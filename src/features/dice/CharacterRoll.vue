<script setup lang="ts">
import type { SheetRoll } from '@backend/rules/character/sheetRoll'
import type { Roll } from '@backend/rules/dice/roll'
import { TermList } from '@/app/parts'

defineProps<{ characterId: number; request: SheetRoll; roll: Roll }>()
</script>

<template>
  <TermList :terms="roll.terms" />
</template>
