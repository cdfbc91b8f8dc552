<script setup lang="ts" generic="T">
import { Check, ChevronsUpDown, Plus } from '@lucide/vue'
import {
  ComboboxAnchor,
  ComboboxContent,
  ComboboxGroup,
  ComboboxInput,
  ComboboxItem,
  ComboboxLabel,
  ComboboxPortal,
  ComboboxRoot,
} from 'reka-ui'
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { reasonOf } from '../failure'
import { useControl, type ControlProps } from './control'
import { grouped, indexOfValue, type Option } from './options'
import { hasLabel, searchOptions } from './optionSearch'
import UiField from './UiField.vue'

const MOST_SHOWN = 150

defineOptions({ inheritAttrs: false })
const props = defineProps<
  ControlProps<T> & {
    options: readonly Option<T>[]
    /** Empties the field after each pick, for adding to a list. */
    picker?: boolean
    create?: (text: string) => unknown
  }
>()
const emit = defineEmits<{
  'update:modelValue': [value: T]
  pick: [value: T]
  search: [text: string]
}>()
const { t } = useI18n()
const { value, refusal, field, native, commit, revert } = useControl<T>(props, (choice) =>
  emit('update:modelValue', choice),
)

const open = ref(false)
const query = ref<string>()
const wanted = computed(() => query.value?.trim() ?? '')
const chosen = computed(() =>
  props.picker && !refusal.value ? -1 : indexOfValue(props.options, value.value),
)
const text = computed(() => query.value ?? props.options[chosen.value]?.label ?? '')
const matches = computed(() => searchOptions(props.options, wanted.value))
const groups = computed(() => grouped(matches.value.slice(0, MOST_SHOWN)))
const canCreate = computed(
  () => props.create && wanted.value && !hasLabel(props.options, wanted.value),
)

watch(open, (isOpen) => {
  if (!isOpen) query.value = undefined
})

function search(typed: string): void {
  if (typed === text.value) return
  query.value = typed
  emit('search', typed)
}

function pick(option: Option<T>): void {
  open.value = false
  query.value = undefined
  commit(option.value)
  emit('pick', option.value)
}

async function createFromText(): Promise<void> {
  const name = wanted.value
  open.value = false
  revert()
  try {
    await props.create?.(name)
  } catch (failure) {
    refusal.value = reasonOf(failure)
    if (refusal.value) query.value = name
  }
}

function selectText({ target }: Event): void {
  if (target instanceof HTMLInputElement) target.select()
}
</script>

<template>
  <UiField v-slot="{ control }" v-bind="field()">
    <ComboboxRoot
      v-model:open="open"
      :model-value="chosen < 0 ? null : chosen"
      :disabled="disabled"
      :reset-search-term-on-blur="false"
      :reset-search-term-on-select="false"
      ignore-filter
      open-on-click
    >
      <ComboboxAnchor class="ui-adorned">
        <ComboboxInput
          v-bind="{ ...control, ...native() }"
          class="ui-box"
          :model-value="text"
          :display-value="() => text"
          @update:model-value="search"
          @focus="selectText"
        />
        <span class="ui-adornment"
          ><component :is="picker ? Plus : ChevronsUpDown" :size="14"
        /></span>
      </ComboboxAnchor>
      <ComboboxPortal>
        <ComboboxContent
          class="ui-floating ui-options"
          position="popper"
          align="start"
          :side-offset="4"
          :collision-padding="8"
          :aria-label="label"
        >
          <ComboboxGroup v-for="[group, entries] in groups" :key="group">
            <ComboboxLabel :class="group ? 'ui-option-group eyebrow' : 'visually-hidden'">{{
              group || label
            }}</ComboboxLabel>
            <ComboboxItem
              v-for="{ option, index } in entries"
              :key="`${index} ${option.label} ${option.detail}`"
              class="ui-option"
              :value="index"
              :disabled="option.disabled"
              @select.prevent="pick(option)"
            >
              <component :is="option.icon" v-if="option.icon" :size="14" />
              <span class="grow">{{ option.label }}</span>
              <span v-if="option.detail" class="muted small">{{ option.detail }}</span>
              <Check v-if="index === chosen" :size="14" />
            </ComboboxItem>
          </ComboboxGroup>
          <ComboboxItem
            v-if="canCreate"
            :key="wanted"
            class="ui-option"
            value="create"
            @select.prevent="createFromText"
          >
            <Plus :size="14" /> {{ t('ui.create', { text: wanted }) }}
          </ComboboxItem>
          <p v-else-if="!matches.length" class="ui-option muted" role="option" aria-disabled="true">
            {{ t('ui.noMatch') }}
          </p>
          <p
            v-if="matches.length > MOST_SHOWN"
            class="ui-option muted small"
            role="option"
            aria-disabled="true"
          >
            {{ t('ui.moreOptions', { count: matches.length - MOST_SHOWN }) }}
          </p>
        </ComboboxContent>
      </ComboboxPortal>
    </ComboboxRoot>
  </UiField>
</template>

<style scoped>
.ui-adornment {
  pointer-events: none;
}
</style>
