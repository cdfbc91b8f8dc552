<script setup lang="ts">
import { computed } from 'vue'
import { say, t } from '@/app'
import { UiHistogram, UiMeter, useFigures, type Tone } from '@/ui'
import { binned } from './bins'
import type { Forecast } from './running'
import { decimal, fateWords, gapText, marginText } from './wording'

const { fates, against, kind } = defineProps<{
  fates: Forecast['fates']
  against?: Forecast['fates']
  range: [number, number]
  toneOf: (side: string) => Tone
  kind: string
}>()
const { percent } = useFigures()

const words = computed(() => fateWords(kind))
const rows = computed(() =>
  fates.map((fate) => ({
    ...fate,
    name: say(fate.name),
    was: against?.find(({ id }) => id === fate.id),
  })),
)
</script>

<template>
  <table :aria-label="t('forecast.screen.fates')">
    <thead>
      <tr>
        <th scope="col" class="who">{{ t('encounters.who') }}</th>
        <th scope="col" class="mean">{{ words.harm }}</th>
        <th scope="col">{{ t('forecast.screen.spread') }}</th>
        <th scope="col" class="risk">{{ words.falls }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ id, name, side, harm, falls, was } in rows" :key="id">
        <td>
          <strong>{{ name }}</strong>
        </td>
        <td>
          <strong>{{ decimal(harm.mean) }}</strong>
          <span v-if="was && gapText(was.harm.mean, harm.mean)" class="small muted">
            ({{ gapText(was.harm.mean, harm.mean) }})
          </span>
          <div v-if="harm.low < harm.high" class="small muted">
            {{ t('forecast.screen.range', { low: harm.low, high: harm.high }) }}
          </div>
        </td>
        <td>
          <UiHistogram
            :label="t('ui.pair', { label: words.harm, value: name })"
            :points="binned(harm.chances, range)"
            :tone="toneOf(side)"
            :height="44"
          />
        </td>
        <td>
          <UiMeter
            hide-label
            :label="t('ui.pair', { label: words.falls, value: name })"
            :value="falls.chance"
            :text="percent(falls.chance)"
            tone="accent"
          />
          <div class="small muted">
            <strong class="chance">{{ percent(falls.chance) }}</strong>
            {{ marginText(falls, was?.falls.chance) }}
          </div>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  table-layout: fixed;
}

td {
  overflow-wrap: anywhere;
}

.who {
  width: 24%;
}

.mean {
  width: 19%;
}

.risk {
  width: 30%;
}

.chance {
  color: var(--ink);
}
</style>
