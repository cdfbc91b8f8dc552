<script setup lang="ts">
import { Pencil, X } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { api, say, t, useAnswer } from '@/app'
import { UiButton, UiCombobox } from '@/ui'
import GradeLadder from './GradeLadder.vue'
import PropertyDialog from './PropertyDialog.vue'
import type { Choice, Item, Property } from './shapes'

const props = defineProps<{
  item: Pick<Item, 'kind' | 'basePrice' | 'weapon' | 'properties'>
  save: (properties: Property[]) => Promise<unknown>
}>()

const appraise = (properties: Property[]): ReturnType<typeof api.items.appraise> =>
  api.items.appraise({ kind: props.item.kind, basePrice: props.item.basePrice, properties })
const { data: appraisal } = useAnswer(() => appraise(props.item.properties))
const { data: choices } = useAnswer(() => api.items.propertyChoices({ kind: props.item.kind }))

function detailOf({ points, obstacle }: Choice): string {
  if (obstacle) return say(obstacle.reason)
  return typeof points === 'number' ? t('armoury.points', { points }) : t('armoury.typedPoints')
}

const options = computed(() =>
  (choices.value ?? []).map((choice) => ({
    value: choice.id,
    label: say(choice.name),
    detail: detailOf(choice),
    disabled: choice.obstacle?.overridable === false,
  })),
)

const editing = shallowRef<{ choice: Choice; property: Property; index: number }>()

function choiceWithDetails(id: Property['id'] | undefined): Choice | undefined {
  const choice = choices.value?.find((one) => one.id === id)
  return choice?.onSkill || typeof choice?.points === 'object' ? choice : undefined
}

async function put(property: Property, index: number): Promise<void> {
  const properties = props.item.properties.toSpliced(index, 1, property)
  // A draft is not sent anywhere yet, so it is the appraisal that refuses a senseless property.
  await appraise(properties)
  await props.save(properties)
}

function edit(index: number, property = props.item.properties[index]): void {
  const choice = choiceWithDetails(property?.id)
  if (choice && property) editing.value = { choice, property, index }
}

async function add(id: Property['id']): Promise<void> {
  const { properties, weapon } = props.item
  if (choiceWithDetails(id)) edit(properties.length, { id, skill: weapon?.skill })
  else await put({ id }, properties.length)
}
</script>

<template>
  <div class="stack tight">
    <GradeLadder
      v-if="appraisal"
      :grade="appraisal.grade"
      :points="appraisal.points"
      :zeni="appraisal.zeni"
    />
    <ul v-if="appraisal?.lines.length" class="plain-list" :aria-label="t('armoury.properties')">
      <li
        v-for="({ name, points }, index) in appraisal.lines"
        :key="index"
        class="row tight nowrap"
      >
        <span class="grow">{{ say(name) }}</span>
        <UiButton
          v-if="choiceWithDetails(item.properties[index]?.id)"
          variant="quiet"
          small
          :icon="Pencil"
          :label="t('armoury.editNamed', { name })"
          @click="edit(index)"
        />
        <span class="num muted cost">{{ t('armoury.points', { points }) }}</span>
        <UiButton
          variant="quiet"
          small
          :icon="X"
          :label="t('armoury.removeNamed', { name })"
          @click="save(item.properties.toSpliced(index, 1))"
        />
      </li>
    </ul>
    <p v-for="(limit, index) in appraisal?.limits" :key="index" class="warn small">
      {{ say(limit) }}
    </p>
    <UiCombobox
      picker
      hide-label
      :label="t('armoury.addProperty')"
      :placeholder="t('armoury.addProperty')"
      :options
      @pick="add"
    />
    <PropertyDialog
      v-if="editing"
      :choice="editing.choice"
      :property="editing.property"
      :save="(property) => put(property, editing?.index ?? 0)"
      @close="editing = undefined"
    />
  </div>
</template>

<style scoped>
.cost {
  white-space: nowrap;
}
</style>
