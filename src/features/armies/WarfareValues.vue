<script setup lang="ts">
import { computed } from 'vue'
import { api, say, t } from '@/app'
import { ExplainedValue } from '@/app/parts'
import { UiBadge, UiCheckbox, UiNotice, UiNumber, UiSegmented, UiSelect, UiStepper } from '@/ui'
import { useTypeOptions, useUnitChoices, type Unit } from './roster'

type Values = Unit['values']

const props = defineProps<{ unit: Unit }>()
const types = useTypeOptions()
const choices = useUnitChoices()
const values = computed(() => props.unit.values)
const keys = computed(() => props.unit.profile.type.keyAbilities)

const DERIVED = [
  'power',
  'discipline',
  'health',
  'armor',
  'defense',
  'movement',
  'fightingDamage',
  'marksmanshipDamage',
  'range',
] as const
const derived = computed(() =>
  DERIVED.map((key) => ({
    key,
    label: t(`warfare.value.${key}`),
    breakdown: props.unit.profile[key],
  })),
)

function change(changes: Partial<Values>): Promise<void> {
  return api.armies.updateUnit({ id: props.unit.id, values: changes })
}

function upgrade(which: Values['upgrades'][number], on: boolean): Promise<void> {
  const others = values.value.upgrades.filter((one) => one !== which)
  return change({ upgrades: on ? [...others, which] : others })
}
</script>

<template>
  <div class="row bottom">
    <UiSelect
      :label="t('armies.type')"
      :options="types"
      :model-value="values.type"
      :save="(type) => change({ type })"
    />
    <UiSegmented
      :label="t('armies.training')"
      :options="choices.trainings"
      :model-value="values.training"
      :save="(training) => change({ training })"
    />
  </div>
  <UiNotice v-if="unit.limits.length > 0" tone="warn">{{
    unit.limits.map(say).join(' ')
  }}</UiNotice>
  <div class="values">
    <section class="stack abilities">
      <div class="spread">
        <h3 class="eyebrow">{{ t('armies.abilities') }}</h3>
        <UiBadge :tone="unit.xpLeft < 0 ? 'warn' : 'good'">{{
          t('armies.xpLeft', { xp: unit.xpLeft })
        }}</UiBadge>
      </div>
      <div v-for="{ value: ability, label } in choices.abilities" :key="ability" class="spread">
        <span v-if="keys.includes(ability)" class="row tight"
          ><strong>{{ label }}</strong>
          <span class="small accent">{{ t('armies.key') }}</span></span
        >
        <span v-else class="muted">{{ label }}</span>
        <UiStepper
          :label
          hide-label
          :min="1"
          :max="12"
          :model-value="values.abilities[ability] ?? choices.startingRank"
          :save="(rank) => change({ abilities: { ...values.abilities, [ability]: rank } })"
        />
      </div>
    </section>
    <section class="stack tight">
      <h3 class="eyebrow">{{ t('armies.derived') }}</h3>
      <div v-for="{ key, label, breakdown } in derived" :key class="row nowrap">
        <span class="grow muted">{{ label }}</span>
        <strong
          ><ExplainedValue
            v-if="breakdown"
            :value="breakdown.total"
            :terms="breakdown.terms"
            :title="label"
          /><template v-else>—</template></strong
        >
        <UiNumber
          :label="t('armies.overrideOf', { value: label })"
          hide-label
          integer
          optional
          :placeholder="t('armies.override')"
          :model-value="values.overrides[key] ?? null"
          :save="
            (value) => change({ overrides: { ...values.overrides, [key]: value ?? undefined } })
          "
        />
      </div>
    </section>
    <section class="stack tight">
      <h3 class="eyebrow">{{ t('armies.equipment') }}</h3>
      <UiCheckbox
        v-for="which in choices.upgrades"
        :key="which"
        :label="t(`armies.upgrade.${which}`)"
        :model-value="values.upgrades.includes(which)"
        :save="(on) => upgrade(which, on)"
      />
      <UiCheckbox
        :label="t('warfare.term.shields')"
        :model-value="values.shields"
        :save="(shields) => change({ shields })"
      />
      <UiCheckbox
        v-if="values.type === 'garrison'"
        :label="t('warfare.term.away')"
        :model-value="values.awayFromHome"
        :save="(awayFromHome) => change({ awayFromHome })"
      />
    </section>
  </div>
</template>

<style scoped>
.values {
  --width: 80px;

  display: grid;
  gap: 24px;
  grid-template-columns: 1fr 1.1fr 0.75fr;
}

.abilities {
  gap: 2px;
}
</style>
