<script setup lang="ts">
import { say, t, type api, type ResultOf } from '@/app'
import { ExplainedValue } from '@/app/parts'
import RollButton from '@/features/dice/RollButton.vue'
import { UiCard } from '@/ui'

defineProps<{ characterId: number; weapons: ResultOf<typeof api.items.loadout>['weapons'] }>()

const ROLLS = ['attack', 'damage'] as const
const EFFORT_ROLLS = ['initiative', 'hit', 'damage'] as const
</script>

<template>
  <UiCard :title="t('armoury.weapons')">
    <div class="scroller">
      <table :aria-label="t('armoury.weapons')">
        <thead>
          <tr>
            <th rowspan="2" scope="col">{{ t('equipment.kind.weapon') }}</th>
            <th colspan="2" scope="colgroup" class="parted">{{ t('armoury.standard') }}</th>
            <th colspan="5" scope="colgroup" class="parted">{{ t('armoury.effort.title') }}</th>
          </tr>
          <tr>
            <th scope="col" class="parted">{{ t('game.attack') }}</th>
            <th scope="col">{{ t('game.damage') }}</th>
            <th scope="col" class="parted">{{ t('armoury.effort.initiative') }}</th>
            <th scope="col">{{ t('armoury.effort.hit') }}</th>
            <th scope="col">{{ t('game.damage') }}</th>
            <th scope="col">{{ t('game.tn') }}</th>
            <th scope="col">{{ t('armoury.effort.reach') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="weapon in weapons" :key="weapon.key">
            <td>
              <strong>{{ say(weapon.name) }}</strong>
            </td>
            <td v-for="kind in ROLLS" :key="kind" :class="{ parted: kind === 'attack' }">
              <RollButton
                v-if="weapon.equipped"
                :character-id
                :request="{ kind, gear: weapon.key }"
                :roll="weapon[kind]"
                :label="t(`armoury.rollWith.${kind}`, { name: weapon.name })"
              />
              <ExplainedValue
                v-else
                :value="{ pool: weapon[kind].pool }"
                :terms="weapon[kind].terms"
              />
            </td>
            <td v-for="kind in EFFORT_ROLLS" :key="kind" :class="{ parted: kind === 'initiative' }">
              <ExplainedValue
                :value="{ pool: weapon.effort[kind].pool }"
                :terms="weapon.effort[kind].terms"
              />
            </td>
            <td>
              <ExplainedValue :value="weapon.effort.tn.total" :terms="weapon.effort.tn.terms" />
            </td>
            <td>{{ say(weapon.effort.reachName) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </UiCard>
</template>

<style scoped>
.scroller {
  overflow-x: auto;
}

.parted {
  border-left: 1px solid var(--line);
}
</style>
