<script setup lang="ts">
import { Plus, Scale } from '@lucide/vue'
import { ref } from 'vue'
import type { War } from '@backend/api/court/wars'
import { api, t, usePages } from '@/app'
import { UiButton, UiEmpty } from '@/ui'
import WarCard from './WarCard.vue'
import WarDialog from './WarDialog.vue'

const { data: wars, more } = usePages((page) => api.court.wars(page))
const edited = ref<War | 'new'>()
</script>

<template>
  <div class="spread">
    <p class="muted">{{ t('court.wars.hint') }}</p>
    <UiButton :icon="Plus" @click="edited = 'new'">{{ t('court.wars.declare') }}</UiButton>
  </div>
  <UiEmpty
    v-if="wars?.length === 0"
    :icon="Scale"
    :title="t('court.wars.none')"
    :text="t('court.wars.noneHint')"
  />
  <div class="grid-2 top">
    <WarCard v-for="war in wars" :key="war.id" :war @edit="edited = war" />
  </div>
  <UiButton v-if="wars?.length && wars.length % 100 === 0" @click="more">{{
    t('court.wars.more')
  }}</UiButton>
  <WarDialog
    v-if="edited"
    :war="edited === 'new' ? undefined : edited"
    @close="edited = undefined"
  />
</template>
