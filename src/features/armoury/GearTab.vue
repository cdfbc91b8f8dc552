<script setup lang="ts">
import { Hand, Plus } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { api, say, t, useLive, usePages } from '@/app'
import { TermList } from '@/app/parts'
import { useSheet } from '@/features/characters/sheet/openSheet'
import { UiBadge, UiButton, UiCard, UiDialog, UiEmpty, UiTable, type Column } from '@/ui'
import AcquireDialog from './AcquireDialog.vue'
import GradeBadge from './GradeBadge.vue'
import ItemEditor from './ItemEditor.vue'
import ItemLabel from './ItemLabel.vue'
import PlacePicker from './PlacePicker.vue'
import PurseCard from './PurseCard.vue'
import type { Item } from './shapes'
import WeaponsCard from './WeaponsCard.vue'

const props = defineProps<{ characterId: number }>()
const sheet = useSheet()

const { data: items, more } = usePages((page) =>
  api.items.list({ ownerId: props.characterId, ...page }),
)
const { data: loadout } = useLive(() => api.items.loadout({ characterId: props.characterId }))

const acquiring = ref(false)
const openId = ref<number>()
const open = computed(() => items.value?.find(({ id }) => id === openId.value))
// An item that was given or sold must not open again when that is undone.
watch(open, (item) => (openId.value = item?.id))

const columns = computed((): Column<Item>[] => [
  { key: 'name', label: t('armoury.item'), width: '70%' },
  { key: 'grade', label: t('armoury.quality') },
  { key: 'hand', label: t('armoury.inHand'), hideLabel: true, value: () => '' },
  { key: 'place', label: t('armoury.place'), width: '1%' },
])
</script>

<template>
  <div class="stack">
    <UiCard :title="t('armoury.items')">
      <template #actions>
        <UiButton small :icon="Plus" @click="acquiring = true">{{ t('armoury.acquire') }}</UiButton>
      </template>
      <UiTable v-if="items" :label="t('armoury.items')" :columns :rows="items" @end="more">
        <template #name="{ row }">
          <button type="button" class="opener" @click="openId = row.id">
            <ItemLabel :item="row" />
          </button>
        </template>
        <template #grade="{ row }"><GradeBadge :grade="row.grade" /></template>
        <template #hand="{ row }">
          <UiBadge v-if="row.key === loadout?.inHand" tone="accent">{{
            t('armoury.inHand')
          }}</UiBadge>
          <UiButton
            v-else-if="row.weapon"
            variant="quiet"
            small
            :icon="Hand"
            :label="t('armoury.draw', { name: row.name })"
            @click="api.items.place({ id: row.id, place: 'equipped', inHand: true })"
          />
        </template>
        <template #place="{ row }"
          ><div class="on-one-line"><PlacePicker :item="row" /></div
        ></template>
        <template #empty>
          <UiEmpty compact :title="t('armoury.noItems')" :text="t('armoury.noItemsHint')" />
        </template>
      </UiTable>
    </UiCard>
    <template v-if="loadout">
      <WeaponsCard v-if="loadout.weapons.length > 0" :character-id :weapons="loadout.weapons" />
      <UiCard :title="t('armoury.protection')">
        <div class="grid-2">
          <div v-for="part in ['armorTn', 'reduction'] as const" :key="part" class="stack tight">
            <p>
              {{ t(`game.${part}`) }} <span class="figure">{{ loadout[part].total }}</span>
            </p>
            <TermList :terms="loadout[part].terms" />
          </div>
        </div>
      </UiCard>
    </template>
    <PurseCard
      v-if="sheet.kind !== 'template'"
      :character-id
      :title="t('armoury.purse')"
      max-height="320px"
    />
    <AcquireDialog
      v-if="acquiring"
      :owner-id="characterId"
      :free="sheet.kind !== 'pc'"
      @close="acquiring = false"
    />
    <UiDialog v-if="open" open :title="say(open.name)" @update:open="openId = undefined">
      <ItemEditor :item="open" />
    </UiDialog>
  </div>
</template>

<style scoped>
.on-one-line {
  width: max-content;
}

.opener {
  width: 100%;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
}

.opener:hover {
  color: var(--accent);
}
</style>
