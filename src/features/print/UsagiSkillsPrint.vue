<script setup lang="ts">
import { t } from '@/app'
import LadderHint from '@/features/usagi/cast/LadderHint.vue'
import { isTrained, type Sheet } from '@/features/usagi/shapes'

defineProps<{ skills: Sheet['skills'] }>()
</script>

<template>
  <section>
    <h2>{{ t('usagi.lists.all.skill') }}</h2>
    <table>
      <thead>
        <tr>
          <th>{{ t('usagi.lists.one.skill') }}</th>
          <th>{{ t('usagi.cast.trait') }}</th>
          <th class="num">{{ t('usagi.tab.marks') }}</th>
          <th class="num">{{ t('usagi.tests.dice') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="skill in [...skills.filter(isTrained), ...skills.filter((one) => !isTrained(one))]"
          :key="skill.id"
          :class="isTrained(skill) ? 'trained' : 'muted'"
        >
          <td class="name">
            {{ skill.name }}
            <span v-if="skill.ofCareer" class="small muted">({{ t('usagi.trait.career') }})</span>
          </td>
          <td class="small muted">{{ t(`usagi.trait.${skill.trait}`) }}</td>
          <td class="num">{{ skill.marks || '' }}</td>
          <td class="right pool">{{ skill.pool }}</td>
        </tr>
      </tbody>
    </table>
    <LadderHint />
  </section>
</template>

<style scoped>
table {
  margin-bottom: 4pt;
}

.name {
  overflow-wrap: anywhere;
}

.pool {
  min-width: 52pt;
}

.trained .pool {
  font-weight: 700;
}
</style>
