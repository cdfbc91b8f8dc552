<script setup lang="ts">
import { BookMarked, CornerLeftUp, Folder } from '@lucide/vue'
import { computed } from 'vue'
import { api, t, useAnswer } from '@/app'
import { UiButton, UiInput } from '@/ui'

const props = defineProps<{ campaigns?: boolean }>()
const path = defineModel<string>({ required: true })
const emit = defineEmits<{ open: [path: string] }>()

const { data: listing, error } = useAnswer(() =>
  path.value ? api.app.folder({ path: path.value }) : undefined,
)
const typedFile = computed(() => props.campaigns && /\.gunbai$/i.test(path.value))
const entries = computed(
  () => listing.value?.entries.filter(({ folder }) => folder || props.campaigns) ?? [],
)
</script>

<template>
  <div class="row bottom nowrap">
    <UiInput
      v-model="path"
      class="grow"
      :label="t('welcome.folder')"
      :error="typedFile ? undefined : error"
      @keydown.enter="typedFile && emit('open', path)"
    />
    <UiButton
      :icon="CornerLeftUp"
      :label="t('welcome.parent')"
      :disabled="!listing?.parent"
      @click="path = listing?.parent ?? path"
    />
  </div>
  <ul class="plain-list well entries">
    <li v-for="entry in entries" :key="entry.path">
      <UiButton
        variant="quiet"
        :icon="entry.folder ? Folder : BookMarked"
        @click="entry.folder ? (path = entry.path) : emit('open', entry.path)"
      >
        {{ entry.name }}
      </UiButton>
    </li>
    <li v-if="entries.length === 0" class="muted">
      {{ campaigns ? t('welcome.noCampaignHere') : t('welcome.noFolderHere') }}
    </li>
  </ul>
</template>

<style scoped>
.entries {
  height: 200px;
  overflow: auto;
}
</style>
