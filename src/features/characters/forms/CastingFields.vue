<script setup lang="ts">
import type { Ring } from '@backend/rules/character/traits'
import { t } from '@/app'
import { UiSelect } from '@/ui'
import { orNone, ringOptions } from '../names'

const casting = defineModel<{ affinity: Ring | null; deficiency: Ring | null }>({ required: true })
</script>

<template>
  <div class="grid-2">
    <UiSelect
      v-model="casting.affinity"
      :label="t('characters.form.affinity')"
      :options="orNone(ringOptions())"
    />
    <UiSelect
      v-model="casting.deficiency"
      :label="t('characters.form.deficiency')"
      :options="orNone(ringOptions())"
    />
  </div>
</template>
