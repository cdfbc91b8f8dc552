<script setup lang="ts">
import { Map as MapIcon } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import type { BattleMap } from '@backend/rules/warfare/battleMap'
import type { Square } from '@backend/rules/warfare/grid'
import type { Setup } from '@backend/rules/warfare/warfareResolver'
import { api, say, t, useAnswer } from '@/app'
import { UiButton, UiCard, UiEmpty, UiNumber, UiSegmented, UiSelect } from '@/ui'
import type { SetupProps } from '../../encounters/kind'
import MapView from '../map/MapView.vue'
import { isSame, sizeOf } from '../map/squares'
import { facingOptions, optionsOf } from '../options'
import { withUnit, type Deployment } from './deployment'
import { dabbed, resized, strokeBetween } from './painting'
import SavedMaps from './SavedMaps.vue'
import TerrainPalette from './TerrainPalette.vue'

const props = defineProps<SetupProps<Setup> & { deployment?: Deployment }>()
const { data: terrains } = useAnswer(() => api.warfare.terrains())
const tool = ref<'deploy' | 'paint'>('deploy')
const letter = ref('w')
const brush = ref(1)
const chosen = ref<string | null>(null)

/** What has been painted, until it comes back saved. */
const wet = shallowRef<BattleMap>()
let lastDab: Square | undefined
let saving = 0
watch(
  () => props.setup.map,
  () => {
    if (!lastDab && saving === 0) wet.value = undefined
  },
)

const map = computed(() => wet.value ?? props.setup.map)
const size = computed(() => (map.value ? sizeOf(map.value) : { width: 24, height: 14 }))
const units = computed(() => props.deployment?.units ?? [])
const unit = computed(() => units.value.find(({ id }) => id === chosen.value))
const unitOptions = computed(() =>
  units.value.map(({ id, name, side }) => ({
    value: id,
    label: say(name),
    group: say(props.deployment?.armies.find((army) => army.side === side)?.name),
  })),
)

async function setMap(next: BattleMap | null): Promise<void> {
  saving++
  wet.value = next ?? undefined
  try {
    await api.warfare.setMap({ id: props.encounterId, map: next })
  } catch (error) {
    wet.value = undefined
    throw error
  } finally {
    saving--
  }
}

function resize(changes: { width?: number; height?: number }): Promise<void> {
  const { width, height } = { ...size.value, ...changes }
  return setMap(resized(map.value ?? { rows: [], roads: [] }, width, height))
}

async function pick(at: Square): Promise<void> {
  if (tool.value === 'paint' && map.value) {
    wet.value = strokeBetween(lastDab ?? at, at).reduce(
      (painted, square) => dabbed(painted, square, letter.value, brush.value),
      map.value,
    )
    lastDab = at
    return
  }
  const there = units.value.find((one) => isSame(one.at, at))
  if (there) chosen.value = there.id === chosen.value ? null : there.id
  else if (unit.value) await deploy(unit.value.id, at)
}

async function deploy(id: string, at: Square): Promise<void> {
  chosen.value = id
  await api.warfare.deploy({ id: props.encounterId, unit: id, at })
}

async function release(): Promise<void> {
  if (!lastDab) return
  lastDab = undefined
  await setMap(map.value)
}

function drawUp(): Promise<void> {
  return props.configure({
    units: props.setup.units.map((one) => ({ ...one, at: null, facing: null })),
  })
}
</script>

<template>
  <div v-if="map" class="editor">
    <MapView
      :map
      :terrains="terrains ?? []"
      :units
      :marks="{ selected: tool === 'deploy' ? unit?.at : null }"
      :painting="tool === 'paint'"
      :movable="tool === 'deploy'"
      :hint="t(`warfare.setup.hint.${tool}`)"
      @pick="pick"
      @drop="deploy"
      @release="release"
    />
    <UiCard class="tools">
      <UiSegmented
        v-model="tool"
        hide-label
        :label="t('warfare.setup.tools')"
        :options="optionsOf('warfare.setup.tool', ['deploy', 'paint'])"
      />
      <template v-if="tool === 'paint'">
        <TerrainPalette v-model="letter" :terrains="terrains ?? []" />
        <UiSegmented
          v-model="brush"
          small
          :label="t('warfare.setup.brush')"
          :options="[1, 3, 5, 9].map((value) => ({ value, label: `${value} × ${value}` }))"
        />
        <div class="row top">
          <UiNumber
            v-for="side in ['width', 'height'] as const"
            :key="side"
            integer
            :label="t(`warfare.setup.${side}`)"
            :min="1"
            :max="100"
            :model-value="size[side]"
            :save="(value) => resize({ [side]: value })"
          />
        </div>
      </template>
      <template v-else>
        <UiSelect
          v-model="chosen"
          :label="t('warfare.setup.unit')"
          :placeholder="t('warfare.board.choose')"
          :options="unitOptions"
        />
        <UiSelect
          v-if="unit"
          :key="unit.id"
          :label="t('warfare.board.facing')"
          :options="facingOptions()"
          :model-value="unit.facing"
          :save="(facing) => configure(withUnit(setup, chosen ?? '', { facing }))"
        />
        <UiButton :disabled="units.length === 0" @click="drawUp">{{
          t('warfare.setup.drawUp')
        }}</UiButton>
      </template>
      <div class="row tight last">
        <SavedMaps :encounter-id :map />
        <UiButton variant="quiet" @click="setMap(null)">{{ t('warfare.setup.dropMap') }}</UiButton>
      </div>
    </UiCard>
  </div>
  <UiEmpty
    v-else
    :icon="MapIcon"
    :title="t('warfare.setup.noMap')"
    :text="t('warfare.setup.noMapText')"
  >
    <UiButton @click="resize({})">{{ t('warfare.setup.newMap') }}</UiButton>
    <SavedMaps :encounter-id :map />
  </UiEmpty>
</template>

<style scoped>
.editor {
  display: grid;
  min-height: max(420px, 100vh - 280px);
  grid-template-columns: minmax(0, 1fr) 290px;
  gap: var(--gap);
}

.tools {
  gap: 9px;
}

.last {
  margin-top: auto;
}
</style>
