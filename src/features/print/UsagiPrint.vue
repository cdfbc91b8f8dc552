<script setup lang="ts">
import { computed } from 'vue'
import { api, say, t, useLive } from '@/app'
import { lineageOf } from '@/features/usagi/shapes'
import FigureRow from './FigureRow.vue'
import PaperFrame from './PaperFrame.vue'
import UsagiSkillsPrint from './UsagiSkillsPrint.vue'
import UsagiTraitsPrint from './UsagiTraitsPrint.vue'

const props = defineProps<{ id: number }>()
const { data: sheet, error } = useLive(() => api.usagi.sheet({ id: props.id }))
const { data: entries } = useLive(() => api.usagi.entries())

const subtitle = computed(() => sheet.value && lineageOf(sheet.value, entries.value).join(' · '))
</script>

<template>
  <PaperFrame :kind="t('print.sheet.kind')" :title="entries && sheet?.name" :subtitle :error>
    <template v-if="sheet">
      <UsagiTraitsPrint :traits="sheet.traits" />
      <div class="paper-columns">
        <UsagiSkillsPrint :skills="sheet.skills" />
        <div class="side">
          <section>
            <h2>{{ t('usagi.cast.inFight') }}</h2>
            <FigureRow
              :figures="[
                { label: t('usagi.initiative'), value: sheet.initiative.pool },
                { label: t('usagi.defence.dodge'), value: sheet.dodge.pool },
                { label: t('usagi.cast.hitsToFall'), value: sheet.hitsToFall },
              ]"
            />
            <p class="hits">
              <b>{{ t('usagi.hits') }}</b>
              <span class="circles" role="img" :aria-label="`${sheet.hits} / ${sheet.hitsToFall}`">
                <span v-for="hit in sheet.hitsToFall" :key="hit" class="circle">{{
                  hit <= sheet.hits ? '×' : ''
                }}</span>
              </span>
              <b v-if="sheet.hits > sheet.hitsToFall">+{{ sheet.hits - sheet.hitsToFall }}</b>
            </p>
            <p class="states small">
              <span v-for="state in ['focused', 'reeling', 'prone']" :key="state" class="state">{{
                t(`usagi.fight.${state}`)
              }}</span>
            </p>
            <table>
              <thead>
                <tr>
                  <th colspan="2">{{ t('print.sheet.weapons') }}</th>
                  <th class="num">{{ t('usagi.tests.dice') }}</th>
                </tr>
              </thead>
              <tbody>
                <tr v-for="({ name, missile, pool }, place) in sheet.weapons" :key="place">
                  <td>{{ say(name) }}</td>
                  <td class="small muted">
                    {{ t(`usagi.weapon.${missile ? 'missile' : 'melee'}`) }}
                  </td>
                  <td class="right">
                    <b>{{ pool }}</b>
                  </td>
                </tr>
              </tbody>
            </table>
          </section>
          <section>
            <h2>{{ t('usagi.lists.all.gift') }}</h2>
            <ul class="plain-list">
              <li v-for="{ id: gift, name, from, description } in sheet.gifts" :key="gift">
                <b>{{ name }}</b>
                <span class="small muted">{{ from }}</span>
                <p class="small prose">{{ description }}</p>
              </li>
            </ul>
          </section>
        </div>
      </div>
    </template>
  </PaperFrame>
</template>

<style scoped>
.side {
  overflow-wrap: anywhere;
}

section + section {
  margin-top: 11pt;
}

li + li {
  margin-top: 4pt;
}

.hits,
.states {
  display: flex;
  align-items: center;
  gap: 10pt;
  margin-block: 7pt;
}

.hits b {
  flex: none;
}

.circles {
  display: flex;
  flex-wrap: wrap;
  gap: 3pt;
}

.circle {
  width: 14pt;
  height: 14pt;
  border: 0.75pt solid var(--ink);
  border-radius: 50%;
  font-size: 13pt;
  line-height: 12pt;
  text-align: center;
}

.state::before {
  display: inline-block;
  width: 8pt;
  height: 8pt;
  margin-right: 3pt;
  border: 0.75pt solid var(--ink);
  content: '';
  vertical-align: -1pt;
}
</style>
