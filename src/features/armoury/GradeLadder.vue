<script setup lang="ts">
import type { Grade } from '@backend/rules/equipment/grades'
import { api, t, useAnswer } from '@/app'
import GradeBadge from './GradeBadge.vue'
import { priceText } from './shapes'

defineProps<{ grade: Grade; points: number; zeni: number | null }>()
const { data: vocabulary } = useAnswer(() => api.items.vocabulary())
</script>

<template>
  <div class="well stack tight" role="status" :aria-label="t('armoury.quality')">
    <div class="spread">
      <span class="row tight">
        <GradeBadge :grade />
        <strong class="num">{{ t('armoury.points', { points }) }}</strong>
      </span>
      <strong class="num">{{ priceText(zeni) }}</strong>
    </div>
    <div class="rungs" aria-hidden="true">
      <span
        v-for="rung in vocabulary?.grades"
        :key="rung.grade"
        class="small num"
        :class="rung.grade === grade ? 'reached' : 'muted'"
        :title="t(`equipment.grade.${rung.grade}`)"
      >
        {{ rung.factor === null ? '★' : t('armoury.times', { factor: rung.factor }) }}
      </span>
    </div>
  </div>
</template>

<style scoped>
.rungs {
  display: grid;
  grid-template-columns: repeat(6, 1fr);
  gap: 3px;
  text-align: center;
}

.rungs span {
  padding-top: 2px;
  border-top: 5px solid var(--line);
}

.rungs .reached {
  border-color: var(--accent);
  font-weight: 600;
}
</style>
