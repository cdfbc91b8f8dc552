<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import { api, router, t, useLive } from '@/app'
import { ExplainedValue } from '@/app/parts'
import {
  UiBadge,
  UiButton,
  UiCard,
  UiInput,
  UiMeter,
  UiNotice,
  UiPage,
  UiSegmented,
  UiSelect,
  UiStepper,
} from '@/ui'
import TraitDice from '../dice/TraitDice.vue'
import {
  kindOptions,
  optionsOf,
  orNone,
  traitOptions,
  type Sheet,
  type Trait,
  type Traits,
} from '../shapes'
import GiftList from './GiftList.vue'
import LadderHint from './LadderHint.vue'

const { data: entries } = useLive(() => api.usagi.entries())
const name = ref('')
const kind = ref<Sheet['kind']>('pc')
const speciesId = ref<number | null>(null)
const careerId = ref<number | null>(null)
const best = ref<Trait>('body')
const worst = ref<Trait>('will')
const marks = reactive<Record<number, number>>({})
const giftIds = ref<number[]>()
const creating = ref(false)

// Giving the d8 to the trait that has the d4, or the reverse, swaps the two.
watch([best, worst], ([high, low], [wasHigh, wasLow]) => {
  if (high !== wasHigh) giftIds.value = undefined
  if (high !== low) return
  if (high === wasHigh) best.value = wasLow
  else worst.value = wasHigh
})

const traits = computed((): Traits => ({
  body: 6,
  speed: 6,
  mind: 6,
  will: 6,
  career: 6,
  [best.value]: 8,
  [worst.value]: 4,
}))
const draft = computed(() => ({
  traits: traits.value,
  speciesId: speciesId.value,
  careerId: careerId.value,
  giftIds: giftIds.value,
  marks: Object.entries(marks).map(([skillId, count]) => ({
    skillId: Number(skillId),
    marks: count,
  })),
}))
const { data: preview, error } = useLive(() => api.usagi.preview(draft.value))

async function create(): Promise<void> {
  creating.value = true
  try {
    const { id } = await api.usagi.create({ ...draft.value, name: name.value, kind: kind.value })
    await router.replace(`/usagi/${id}`)
  } finally {
    creating.value = false
  }
}
</script>

<template>
  <UiPage :title="t('usagi.cast.new')" back="/usagi">
    <template #actions>
      <UiSegmented
        v-model="kind"
        hide-label
        :label="t('usagi.cast.kind')"
        :options="kindOptions()"
      />
      <UiButton variant="primary" :icon="Check" :busy="creating" @click="create">{{
        t('usagi.cast.create')
      }}</UiButton>
    </template>
    <div class="split side-first" style="--side: 370px">
      <div class="stack">
        <UiCard>
          <UiInput v-model="name" :label="t('app.nameField')" autofocus required maxlength="200" />
          <div class="grid-2">
            <UiSelect
              v-model="speciesId"
              :label="t('usagi.lists.one.species')"
              :options="orNone(optionsOf(entries, 'species'))"
            />
            <UiSelect
              v-model="careerId"
              :label="t('usagi.lists.one.career')"
              :options="orNone(optionsOf(entries, 'career'))"
            />
            <UiSelect v-model="best" :label="t('usagi.cast.best')" :options="traitOptions()" />
            <UiSelect v-model="worst" :label="t('usagi.cast.worst')" :options="traitOptions()" />
          </div>
          <TraitDice :traits :size="44" />
        </UiCard>
        <UiCard v-if="preview && entries" :title="t('usagi.lists.all.gift')">
          <GiftList :gifts="preview.gifts" :entries :change="(ids) => (giftIds = ids)" />
        </UiCard>
      </div>
      <UiNotice v-if="error" tone="error">{{ error }}</UiNotice>
      <UiCard v-else-if="preview" :title="t('usagi.lists.all.skill')">
        <UiMeter
          :label="t('usagi.cast.spent')"
          :value="preview.spent"
          :max="preview.due"
          :text="`${preview.spent} / ${preview.due}`"
          :tone="
            preview.spent === preview.due ? 'good' : preview.spent > preview.due ? 'accent' : 'ink'
          "
        />
        <LadderHint />
        <ul class="plain-list skills">
          <li v-for="skill in preview.skills" :key="skill.id" class="spread">
            <div class="grow">
              <p class="row tight">
                <strong>{{ skill.name }}</strong>
                <UiBadge v-if="skill.ofCareer" tone="void">{{ t('usagi.trait.career') }}</UiBadge>
              </p>
              <p class="muted small">
                {{ t(`usagi.trait.${skill.trait}`) }} ·
                <ExplainedValue :value="skill.pool" :terms="skill.terms" :title="skill.name" />
              </p>
            </div>
            <UiStepper
              hide-label
              :label="t('usagi.cast.marksOf', { name: skill.name })"
              :min="0"
              :max="50"
              :model-value="marks[skill.id] ?? 0"
              @update:model-value="marks[skill.id] = $event"
            />
          </li>
        </ul>
      </UiCard>
    </div>
  </UiPage>
</template>

<style scoped>
.skills {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(270px, 1fr));
  gap: 0 24px;
}

.skills li {
  padding-block: 7px;
  border-top: 1px solid var(--line);
}
</style>
