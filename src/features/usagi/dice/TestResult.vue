<script setup lang="ts">
import { t, type api, type ResultOf } from '@/app'
import { DiceFaces } from '@/app/parts'
import { UiBadge } from '@/ui'
import { RESULT_TONES } from '../shapes'

defineProps<{ made: ResultOf<typeof api.usagi.test> }>()
</script>

<template>
  <div class="spread wrap">
    <span class="row tight">
      <DiceFaces
        plain
        :title="made.pool"
        :rolled="{ total: 0, dice: made.faces, kept: made.faces.length, by: 'app' }"
      />
      <span class="muted small" :title="made.against">{{
        t('usagi.tests.versus', { faces: made.opposing })
      }}</span>
    </span>
    <UiBadge :tone="RESULT_TONES[made.result]">{{ t(`usagi.result.${made.result}`) }}</UiBadge>
  </div>
</template>
