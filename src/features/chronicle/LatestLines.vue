<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { api, say, t, useLive } from '@/app'
import { UiButton, UiCard } from '@/ui'

const { data: lines } = useLive(() => api.chronicle.events({ limit: 5 }))
</script>

<template>
  <UiCard :title="t('chronicle.latest')">
    <template #actions>
      <UiButton small variant="quiet" to="/chronicle?tab=timeline">{{
        t('chronicle.seeAll')
      }}</UiButton>
    </template>
    <p v-if="lines?.length === 0" class="muted">{{ t('chronicle.line.noneHint') }}</p>
    <ul v-else class="plain-list divided">
      <li v-for="{ id, day, text, secret } in lines" :key="id">
        {{ say(text) }}
        <div class="small muted">
          {{ say({ day }) }}
          <EyeOff v-if="secret" :size="12" role="img" :aria-label="t('chronicle.secret')" />
        </div>
      </li>
    </ul>
  </UiCard>
</template>
