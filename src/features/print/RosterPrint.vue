<script setup lang="ts">
import { api, say, t, useLive } from '@/app'
import { FLAGS, type Unit } from '@/features/armies/roster'
import FigureRow from './FigureRow.vue'
import PaperFrame from './PaperFrame.vue'

const VALUES = ['power', 'discipline', 'defense', 'armor', 'health', 'movement'] as const

const props = defineProps<{ id: number }>()
const { data: army, error } = useLive(() => api.armies.get({ id: props.id }))

function natureOf(unit: Unit): string {
  const flags = FLAGS.filter((flag) => unit[flag]).map((flag) => t(`armies.flag.${flag}`))
  const training = t(`warfare.training.${unit.values.training}`)
  return [...new Set([say(unit.profile.typeName), training, ...flags])].join(' · ')
}
</script>

<template>
  <PaperFrame :kind="t('print.roster.kind')" :title="army?.name" :subtitle="army?.faction" :error>
    <template v-if="army">
      <FigureRow
        :figures="[
          { label: t('armies.general'), value: army.general?.name ?? '—' },
          { label: t('armies.strength'), value: army.strength },
          { label: t('armies.units'), value: army.units.length },
          { label: t('warfare.value.power'), value: army.power },
          { label: t('armies.heraldry'), value: army.heraldry.needed },
        ]"
      />
      <section v-if="army.officers.length > 0">
        <h2>{{ t('print.roster.officers') }}</h2>
        <ul class="plain-list">
          <li v-for="officer in army.officers" :key="officer.id">
            <b>{{ officer.name }}</b> <span class="muted">{{ officer.title }}</span>
          </li>
        </ul>
      </section>
      <section>
        <h2>{{ t('armies.units') }}</h2>
        <table>
          <thead>
            <tr>
              <th>{{ t('armies.unit') }}</th>
              <th class="num">{{ t('armies.headCount') }}</th>
              <th v-for="key in VALUES" :key class="num">{{ t(`warfare.value.${key}`) }}</th>
              <th class="num losses">{{ t('print.roster.losses') }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="unit in army.units" :key="unit.id">
              <td>
                <b>{{ unit.name }}</b>
                <div class="small muted">{{ natureOf(unit) }}</div>
              </td>
              <td class="num">
                <b>{{ say(unit.headCount) }}</b>
              </td>
              <td v-for="key in VALUES" :key class="num">{{ say(unit.profile[key].total) }}</td>
              <td class="losses" />
            </tr>
          </tbody>
        </table>
      </section>
    </template>
  </PaperFrame>
</template>

<style scoped>
.losses {
  width: 18mm;
  border-left: 0.5pt solid var(--line);
}
</style>
