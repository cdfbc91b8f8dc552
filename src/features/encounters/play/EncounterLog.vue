<script setup lang="ts">
import { computed, ref } from 'vue'
import { api, say, t, useLive } from '@/app'
import { DiceFaces, ExplainedValue } from '@/app/parts'
import { UiButton, UiCard } from '@/ui'
import { useEncounter } from '../current'
import HiddenMark from './HiddenMark.vue'

const PAGE = 60

const { id } = useEncounter().value
const offset = ref(0)
const { data } = useLive(() => api.encounters.log({ id, offset: offset.value, limit: PAGE + 1 }))
const lines = computed(() => data.value?.slice(0, PAGE) ?? [])
</script>

<template>
  <UiCard :title="t('encounters.log.title')" class="story">
    <div
      :key="offset"
      class="lines"
      role="log"
      tabindex="0"
      :aria-label="t('encounters.log.title')"
    >
      <UiButton v-if="offset > 0" small @click="offset -= PAGE">{{
        t('encounters.log.later')
      }}</UiButton>
      <ol class="plain-list divided">
        <li v-for="line in lines" :key="line.id">
          <p :class="{ 'serif accent': line.tone === 'heading', strong: line.tone === 'strong' }">
            <HiddenMark v-if="line.secret" />
            <RouterLink v-if="line.innerId" :to="`/encounters/${line.innerId}`">{{
              say(line.text)
            }}</RouterLink>
            <template v-else>{{ say(line.text) }}</template>
          </p>
          <div v-if="line.roll" class="row tight small muted">
            <ExplainedValue :value="line.roll.pool" :terms="line.roll.terms" />
            <span v-if="line.roll.tn !== undefined">{{
              t('encounters.roll.tn', { tn: line.roll.tn })
            }}</span>
            <DiceFaces
              :rolled="line.roll.rolled"
              :plain="line.roll.terms.some(({ sides }) => sides)"
            />
          </div>
        </li>
      </ol>
      <UiButton v-if="data && data.length > PAGE" small @click="offset += PAGE">{{
        t('encounters.log.earlier')
      }}</UiButton>
    </div>
  </UiCard>
</template>

<style scoped>
.story {
  min-height: 200px;
  flex: 1 1 0;
  gap: 2px;
}

.lines {
  position: relative;
  overflow: auto;
  overflow-wrap: anywhere;
}

.strong {
  font-weight: 600;
}

.mark {
  margin-right: 4px;
}
</style>
