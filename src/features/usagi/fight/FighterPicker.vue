<script setup lang="ts">
import { UserPlus, Users } from '@lucide/vue'
import { computed, reactive, ref } from 'vue'
import type { FactionId } from '@backend/rules/usagi/fighter'
import { api, t, useLive, type InputOf } from '@/app'
import { UiButton, UiCheckbox, UiCombobox, UiDialog, UiInput, UiSelect, UiStepper } from '@/ui'
import { callingOf, orNone, SIZE_OPTIONS, type Size } from '../shapes'

const props = defineProps<{
  encounterId: number
  faction: FactionId
  present: (number | null)[]
  hidden?: boolean
}>()

const search = ref('')
const { data: cast } = useLive(() => api.usagi.list({ search: search.value }))
const options = computed(() =>
  (cast.value ?? [])
    .filter(({ id }) => !props.present.includes(id))
    .map((animal) => ({ value: animal.id, label: animal.name, detail: callingOf(animal) })),
)

const improvising = ref(false)
const extras = reactive<{
  name: string
  count: number
  traitDie: Size
  skillDie: Size | null
  missile: boolean
  hitsToFall: number
}>({
  name: '',
  count: 1,
  traitDie: 6,
  skillDie: 6,
  missile: false,
  hitsToFall: 3,
})

async function add(
  who: Pick<InputOf<typeof api.usagi.addFighters>, 'ids' | 'party' | 'extras'>,
): Promise<void> {
  const { encounterId, faction, hidden } = props
  await api.usagi.addFighters({ encounterId, faction, hidden, ...who })
}
</script>

<template>
  <UiCombobox
    picker
    hide-label
    :label="t('encounters.add.character')"
    :placeholder="t('encounters.add.character')"
    :options
    @search="search = $event"
    @pick="add({ ids: [$event] })"
  />
  <div class="row">
    <UiButton :icon="Users" @click="add({ party: true })">{{ t('encounters.add.party') }}</UiButton>
    <UiButton :icon="UserPlus" @click="improvising = true">{{ t('usagi.fight.extras') }}</UiButton>
  </div>
  <UiDialog
    v-model:open="improvising"
    :title="t('usagi.fight.extras')"
    :submit="() => add({ extras })"
    :submit-label="t('app.add')"
  >
    <UiInput v-model="extras.name" :label="t('app.nameField')" required />
    <div class="grid-2">
      <UiStepper v-model="extras.count" :label="t('usagi.fight.count')" :min="1" :max="100" />
      <UiStepper
        v-model="extras.hitsToFall"
        :label="t('usagi.cast.hitsToFall')"
        :min="1"
        :max="20"
      />
      <UiSelect
        v-model="extras.traitDie"
        :label="t('usagi.fight.traitDie')"
        :options="SIZE_OPTIONS"
      />
      <UiSelect
        v-model="extras.skillDie"
        :label="t('usagi.fight.skillDie')"
        :options="orNone(SIZE_OPTIONS)"
      />
    </div>
    <UiCheckbox v-model="extras.missile" :label="t('usagi.fight.missile')" />
  </UiDialog>
</template>
