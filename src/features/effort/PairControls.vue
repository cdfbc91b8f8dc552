<script setup lang="ts">
import { Eye, Unlink } from '@lucide/vue'
import { computed } from 'vue'
import type { Move } from '@backend/rules/effort/moves'
import type { PairView } from '@backend/rules/effort/pairView'
import type { FighterView } from '@backend/rules/effort/view'
import { say, t } from '@/app'
import { UiButton, UiCheckbox, UiMenu, UiSegmented, useFigures } from '@/ui'

const props = defineProps<{
  pair: PairView
  a: FighterView
  b: FighterView
  send: (move: Move) => Promise<void>
}>()
const emit = defineEmits<{ done: [] }>()
const { percent } = useFigures()

const ways = computed(() =>
  [
    { one: props.a, other: props.b },
    { one: props.b, other: props.a },
  ].map(({ one, other }) => ({
    ids: { who: one.id, target: other.id },
    names: { name: one.name, target: other.name },
    mayBeMain: one.opponents.indexOf(other.id) > 0,
  })),
)
const holders = computed(() =>
  [props.a, props.b].map(({ id, name }) => ({ value: id, label: name })),
)
const stares = computed(() =>
  props.pair.stareDowns.map(({ label, move, win, loss }) => ({
    label: `${say(label)} (${t('effort.screen.stareOdds', { win: percent(win), loss: percent(loss) })})`,
    run: () => finish(move),
  })),
)

async function giveDistance(who: string | null, slightReach?: boolean): Promise<void> {
  const way = ways.value.find(({ ids }) => ids.who === who)
  if (way) await props.send({ type: 'distance', ...way.ids, slightReach })
}

function finish(move: Move): Promise<void> {
  const sent = props.send(move)
  emit('done')
  return sent
}
</script>

<template>
  <UiSegmented
    :label="t('effort.screen.distance')"
    :options="holders"
    :model-value="pair.distanceHeldBy"
    :save="(who: string | null) => giveDistance(who)"
  />
  <UiCheckbox
    :label="t('effort.screen.slightReach')"
    :disabled="pair.distanceHeldBy === null"
    :model-value="pair.slightReach"
    :save="(on: boolean) => giveDistance(pair.distanceHeldBy, on)"
  />
  <template v-for="{ ids, names, mayBeMain } in ways" :key="ids.who">
    <UiCheckbox
      :label="t('effort.screen.ignores', names)"
      :model-value="pair.ignoring.includes(ids.who)"
      :save="(ignored: boolean) => send({ type: 'ignore', ...ids, ignored })"
    />
    <UiButton v-if="mayBeMain" small @click="send({ type: 'mainOpponent', ...ids })">
      {{ t('effort.screen.main', names) }}
    </UiButton>
  </template>
  <div class="spread">
    <UiButton
      :icon="Unlink"
      @click="finish({ type: 'engage', who: a.id, target: b.id, engaged: false })"
    >
      {{ t('effort.screen.disengage') }}
    </UiButton>
    <UiMenu v-if="stares.length > 0" :label="t('effort.roll.stareDown')" :items="stares">
      <template #trigger
        ><UiButton :icon="Eye">{{ t('effort.roll.stareDown') }}</UiButton></template
      >
    </UiMenu>
  </div>
</template>
