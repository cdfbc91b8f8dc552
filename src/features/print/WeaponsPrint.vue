<script setup lang="ts">
import { api, say, t, useLive } from '@/app'
import type { Rolls } from '@/features/characters/sheet/openSheet'

const props = defineProps<{ characterId: number; rolls: Rolls }>()
const { data: loadout } = useLive(() => api.items.loadout({ characterId: props.characterId }))
</script>

<template>
  <section v-if="loadout">
    <h2>{{ t('print.sheet.weapons') }}</h2>
    <table>
      <thead>
        <tr>
          <td colspan="3" />
          <th colspan="6" scope="colgroup" class="parted">{{ t('armoury.effort.title') }}</th>
        </tr>
        <tr>
          <th>{{ t('characters.weapon') }}</th>
          <th>{{ t('game.attack') }}</th>
          <th>{{ t('game.damage') }}</th>
          <th class="parted">{{ t('game.initiative') }}</th>
          <th>{{ t('armoury.effort.hit') }}</th>
          <th>{{ t('game.damage') }}</th>
          <th>{{ t('game.tn') }}</th>
          <th>{{ t('armoury.effort.reach') }}</th>
          <th>{{ t('print.sheet.efforts') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ key, name, attack, damage, effort } in loadout.weapons" :key>
          <td>{{ say(name) }}</td>
          <td>
            <b>{{ say({ pool: attack.pool }) }}</b>
          </td>
          <td>
            <b>{{ say({ pool: damage.pool }) }}</b>
          </td>
          <td class="parted">{{ say({ pool: effort.initiative.pool }) }}</td>
          <td>{{ say({ pool: effort.hit.pool }) }}</td>
          <td>{{ say({ pool: effort.damage.pool }) }}</td>
          <td>{{ effort.tn.total }}</td>
          <td>{{ say(effort.reachName) }}</td>
          <td>{{ effort.mostEfforts }}</td>
        </tr>
        <tr
          v-for="{ key, name, attack, damage } in loadout.weapons.length > 0 ? [] : rolls.weapons"
          :key
        >
          <td>{{ say(name) }}</td>
          <td>
            <b>{{ say({ pool: attack.roll.pool }) }}</b>
          </td>
          <td>
            <b>{{ say({ pool: damage.roll.pool }) }}</b>
          </td>
          <td colspan="6" class="parted" />
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
section .parted {
  padding-left: 8pt;
  border-left: 0.5pt solid var(--edge);
}
</style>
