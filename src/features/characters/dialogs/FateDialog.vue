<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { api, say, t, useApp, useLive } from '@/app'
import { CharacterPicker, DayField } from '@/app/parts'
import { UiDialog, UiInput, UiSegmented } from '@/ui'
import { useSheet, type Sheet } from '../sheet/openSheet'

const props = defineProps<{ suggested?: Sheet['fate'] }>()
defineEmits<{ close: [] }>()

const sheet = useSheet()
const { id } = sheet.value
const fate = ref(props.suggested ?? sheet.value.fate)
const cause = ref(sheet.value.fateCause)
const today = useApp().today
const day = ref(sheet.value.fateDay ?? today)
const fates = computed(() =>
  (['active', 'absent', 'retired', 'dead'] as const).map((value) => ({
    value,
    label: t(`app.fate.${value}`),
  })),
)
const leaves = computed(() => fate.value === 'dead' || fate.value === 'retired')
const { data: estate } = useLive(() => (leaves.value ? api.characters.estate({ id }) : undefined))
const heirOf = reactive<Record<string, number | null>>({})

/** The heir of every share, while they all have the same. */
const soleHeir = computed({
  get() {
    const [first = null, ...others] = (estate.value ?? []).map(({ kind }) => heirOf[kind] ?? null)
    return others.every((other) => other === first) ? first : undefined
  },
  set(heirId) {
    for (const { kind } of estate.value ?? []) heirOf[kind] = heirId ?? null
  },
})

/** The day and the cause belong to one fate: another starts afresh. */
function choose(chosen: Sheet['fate']): void {
  const isHeld = chosen === sheet.value.fate
  fate.value = chosen
  cause.value = isHeld ? sheet.value.fateCause : ''
  day.value = (isHeld ? sheet.value.fateDay : null) ?? today
}
choose(fate.value)

async function save(): Promise<void> {
  const heirs = Object.entries(heirOf).flatMap(([kind, heirId]) =>
    leaves.value && heirId ? [{ kind, heirId }] : [],
  )
  await api.characters.setFate({ id, fate: fate.value, cause: cause.value, day: day.value, heirs })
}
</script>

<template>
  <UiDialog
    open
    :title="t('character.did.fate', { name: sheet.name })"
    :submit="save"
    :submit-label="t('app.save')"
    @update:open="$emit('close')"
  >
    <UiSegmented
      :model-value="fate"
      :label="t('characters.fate.label')"
      :options="fates"
      :hint="t(`characters.fate.hint.${fate}`)"
      @update:model-value="choose"
    />
    <template v-if="fate !== 'active'">
      <UiInput v-model="cause" :label="t('characters.fate.cause')" maxlength="500" />
      <DayField v-model="day" :label="t('app.ledger.day')" />
    </template>
    <template v-if="estate?.length">
      <h3 class="eyebrow">{{ t('characters.fate.passOn') }}</h3>
      <CharacterPicker
        v-if="estate.length > 1"
        v-model="soleHeir"
        :label="t('characters.fate.everything')"
        :none="t('characters.fate.noHeir')"
        :except="[id]"
      />
      <div class="grid-2 bottom">
        <CharacterPicker
          v-for="{ kind, what } in estate"
          :key="kind"
          :model-value="heirOf[kind] ?? null"
          :label="say(what)"
          :none="t('characters.fate.noHeir')"
          :except="[id]"
          @update:model-value="heirOf[kind] = $event"
        />
      </div>
    </template>
  </UiDialog>
</template>
