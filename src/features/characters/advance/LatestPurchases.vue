<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { api, offerUndo, say, t, useLive } from '@/app'
import { UiButton, UiCard } from '@/ui'

const props = defineProps<{ characterId: number }>()
const { data: lines } = useLive(() => api.advancement.latest({ characterId: props.characterId }))

async function refund(lineId: number): Promise<void> {
  const { refunded } = await api.advancement.refund({ lineId })
  offerUndo(t('characters.advance.refunded', { xp: refunded }))
}
</script>

<template>
  <UiCard v-if="lines?.length" :title="t('characters.advance.latest')">
    <ul class="plain-list divided">
      <li v-for="{ id, what, day, paid } in lines" :key="id" class="spread">
        <div class="grow">
          {{ say(what) }}
          <div class="muted small">
            {{ say({ day }) }} · {{ t('character.line.xp', { xp: paid }) }}
          </div>
        </div>
        <UiButton
          variant="quiet"
          small
          :icon="Undo2"
          :label="t('characters.advance.refund', { what: say(what) })"
          @click="refund(id)"
        />
      </li>
    </ul>
  </UiCard>
</template>
