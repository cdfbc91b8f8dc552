<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { api, say, t, useLive } from '@/app'
import { UiButton, UiCard } from '@/ui'
import { kindIcon, kindName } from './kinds'
import StatusBadge from './StatusBadge.vue'

const { data: rows } = useLive(() => api.encounters.list({ unfinished: true, limit: 8 }))
</script>

<template>
  <UiCard v-if="rows" :title="t('encounters.open')">
    <template #actions>
      <UiButton
        small
        variant="quiet"
        :icon="Plus"
        :label="t('encounters.new')"
        to="/encounters?new=1"
      />
    </template>
    <ul v-if="rows.length > 0" class="plain-list divided">
      <li v-for="{ id, kind, name, status, progress } in rows" :key="id" class="spread">
        <component :is="kindIcon(kind)" :size="18" class="muted" />
        <div class="grow">
          <RouterLink :to="`/encounters/${id}`">{{ name }}</RouterLink>
          <p class="muted small">
            {{ kindName(kind) }}<template v-if="progress"> · {{ say(progress) }}</template>
          </p>
        </div>
        <StatusBadge :status />
      </li>
    </ul>
    <p v-else class="muted">{{ t('encounters.noneOpen') }}</p>
  </UiCard>
</template>
