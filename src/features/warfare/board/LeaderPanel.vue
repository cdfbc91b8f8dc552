<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Deed } from '@backend/rules/warfare/heroes'
import type { GmMove } from '@backend/rules/warfare/moves'
import type { View } from '@backend/rules/warfare/warfareResolver'
import { api, say, t, useLive } from '@/app'
import { UiButton, UiCheckbox, UiDisclosure, UiMeter, UiNumber, UiSelect, useFigures } from '@/ui'
import LeaderFields from '../LeaderFields.vue'
import { roleOptions } from '../options'
import { useCommanding, type Board } from './commanding'
import PickButton from './PickButton.vue'

const props = defineProps<{ board: Board; leader: View['leaders'][number] }>()
const { select, fighting } = useCommanding(props.board)
const { percent } = useFigures()
const heroId = computed(() => (props.leader.role === 'hero' ? props.leader.id : undefined))
const { data: deeds } = useLive(() =>
  heroId.value ? api.warfare.deeds({ id: props.board.encounterId, hero: heroId.value }) : undefined,
)
const possible = computed(() => deeds.value?.filter(({ whyNot }) => !whyNot) ?? [])
const impossible = computed(() => deeds.value?.filter(({ whyNot }) => whyNot) ?? [])
const men = ref<number | null>(10)
const health = computed(() => Math.max(0, props.leader.health - props.leader.damageTaken))

function adjust(set: Extract<GmMove, { type: 'adjustLeader' }>['set']): Promise<void> {
  return props.board.send({ type: 'adjustLeader', leader: props.leader.id, set, reason: '' })
}

async function act(deed: Deed, unit: string): Promise<void> {
  await props.board.send({
    type: 'hero',
    hero: props.leader.id,
    deed,
    unit,
    men: men.value ?? undefined,
  })
}
</script>

<template>
  <div class="spread">
    <h2 class="serif grow">{{ say(leader.name) }}</h2>
    <UiButton
      small
      variant="quiet"
      :icon="X"
      :label="t('warfare.board.deselect')"
      @click="select()"
    />
  </div>
  <UiMeter
    :label="t('warfare.value.health')"
    :value="health"
    :max="leader.health"
    :text="`${health}/${leader.health}`"
  />
  <template v-if="fighting">
    <UiSelect
      :label="t('warfare.board.role')"
      :options="roleOptions()"
      :model-value="leader.role"
      :save="(role) => board.send({ type: 'appoint', leader: leader.id, role })"
    />
    <p v-if="leader.canAct" class="small accent">
      {{ t('warfare.board.actionsLeft', { count: leader.actionsLeft }) }}
    </p>
    <UiDisclosure v-for="{ deed, name, units } in possible" :key="deed" :title="say(name)">
      <UiNumber
        v-if="deed === 'fightPart'"
        v-model="men"
        integer
        :min="0"
        :max="10000"
        :label="t('warfare.board.menBeaten')"
      />
      <div>
        <PickButton v-for="one in units" :key="one.id" @click="act(deed, one.id)">
          <span class="spread">
            <span class="grow">{{ say(one.name) }}</span>
            <span class="num muted">{{ one.difficulty }}</span>
            <strong v-if="one.chance !== null" class="num">{{ percent(one.chance) }}</strong>
          </span>
        </PickButton>
      </div>
    </UiDisclosure>
    <UiDisclosure
      v-if="impossible.length > 0"
      :title="t('warfare.board.impossible')"
      :summary="String(impossible.length)"
    >
      <p v-for="{ deed, name, whyNot } in impossible" :key="deed" class="small muted">
        <strong>{{ say(name) }}</strong> · {{ say(whyNot) }}
      </p>
    </UiDisclosure>
    <UiButton v-if="leader.canAct" @click="board.send({ type: 'pass', hero: leader.id })">{{
      t('warfare.board.heroDone')
    }}</UiButton>
    <UiDisclosure :title="t('warfare.board.adjust')">
      <LeaderFields :values="leader" :save="adjust" />
      <UiNumber
        integer
        :label="t('warfare.board.damageTaken')"
        :min="0"
        :max="1000"
        :model-value="leader.damageTaken"
        :save="(taken) => adjust({ damageTaken: taken ?? 0 })"
      />
      <UiCheckbox
        :label="t('warfare.board.fallen')"
        :model-value="leader.fallen"
        :save="(fallen) => adjust({ fallen })"
      />
      <UiCheckbox
        :label="t('warfare.board.hiddenLeader')"
        :model-value="leader.hidden"
        :save="(hidden) => adjust({ hidden })"
      />
    </UiDisclosure>
  </template>
</template>
