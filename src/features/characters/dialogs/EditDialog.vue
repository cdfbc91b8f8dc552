<script setup lang="ts">
import { ref } from 'vue'
import { api, t } from '@/app'
import { UiDialog, UiDisclosure, UiInput } from '@/ui'
import CastingFields from '../forms/CastingFields.vue'
import OriginFields from '../forms/OriginFields.vue'
import { ranksOf, skillRowsOf } from '../forms/skillRows'
import SkillRows from '../forms/SkillRows.vue'
import StandingFields from '../forms/StandingFields.vue'
import TraitFields from '../forms/TraitFields.vue'
import TypedFields from '../forms/TypedFields.vue'
import { useSheet } from '../sheet/openSheet'

defineEmits<{ close: [] }>()
const held = useSheet().value

const who = ref({ name: held.name, player: held.player })
const origin = ref({ clan: held.clan, family: held.family, school: held.school })
const casting = ref({ affinity: held.affinity, deficiency: held.deficiency })
const traits = ref({ ...held.traits })
const skills = ref(skillRowsOf(held))
const standing = ref({ ...held.standing })
const typed = ref({ ...held.typed })
const woundMultiplier = ref(held.woundMultiplier)

async function save(): Promise<void> {
  const ranks = ranksOf(skills.value)
  const dropped = Object.fromEntries(Object.keys(held.skills).map((skill) => [skill, 0]))
  await api.characters.update({
    ...{ id: held.id, ...who.value, ...origin.value, ...casting.value },
    traits: traits.value,
    skills: { ...dropped, ...ranks.skills },
    emphases: ranks.emphases,
    standing: standing.value,
    typed: typed.value,
    woundMultiplier: woundMultiplier.value,
  })
}
</script>

<template>
  <UiDialog
    open
    size="large"
    :title="t('characters.edit')"
    :description="held.kind === 'pc' ? t('characters.editHint') : undefined"
    :submit="save"
    :submit-label="t('app.save')"
    @update:open="$emit('close')"
  >
    <div class="grid-2">
      <UiInput v-model="who.name" :label="t('app.nameField')" required maxlength="200" />
      <UiInput
        v-if="held.kind === 'pc'"
        v-model="who.player"
        :label="t('characters.form.player')"
      />
    </div>
    <OriginFields v-model="origin" />
    <TraitFields v-model="traits" />
    <SkillRows v-model="skills" />
    <StandingFields v-model="standing" />
    <UiDisclosure :title="t('characters.form.typed')">
      <CastingFields v-model="casting" />
      <TypedFields v-model="typed" v-model:wound-multiplier="woundMultiplier" />
    </UiDisclosure>
  </UiDialog>
</template>
