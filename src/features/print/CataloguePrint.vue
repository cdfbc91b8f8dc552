<script setup lang="ts">
import { computed } from 'vue'
import { api, say, t, useLive } from '@/app'
import { hoursText, lessonsText } from '@/features/library/wording'
import PaperFrame from './PaperFrame.vue'

const props = defineProps<{ id?: number }>()
const { data: books, error } = useLive(() =>
  api.library.books({ libraryId: props.id, limit: 100_000 }),
)
const { data: places } = useLive(() => api.library.places())
const title = computed(() =>
  props.id ? places.value?.find(({ id }) => id === props.id)?.name : t('print.catalogue.all'),
)
</script>

<template>
  <PaperFrame
    :kind="t('print.catalogue.kind')"
    :title="books && title"
    :subtitle="books && t('library.bookCount', { count: books.length })"
    :error
  >
    <table>
      <thead>
        <tr>
          <th>{{ t('print.catalogue.book') }}</th>
          <th>{{ t('print.catalogue.teaches') }}</th>
          <th class="num">{{ t('print.catalogue.thoroughness') }}</th>
          <th class="num">{{ t('print.catalogue.volumes') }}</th>
          <th class="num">{{ t('print.catalogue.study') }}</th>
          <th class="num">{{ t('print.catalogue.price') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="book in books" :key="book.id">
          <td>
            <b class="serif book-title">{{ book.title }}</b>
            <div class="small muted">
              {{
                [say(book.authors.map(({ name }) => name)), book.published, book.theme]
                  .filter(Boolean)
                  .join(' · ')
              }}
            </div>
          </td>
          <td>{{ lessonsText(book.teaches) }}</td>
          <td class="num">{{ book.thoroughness }}</td>
          <td class="num">{{ book.volumes }}</td>
          <td class="num">{{ hoursText(book.studyHours) }}</td>
          <td class="num">{{ say({ zeni: book.zeni }) }}</td>
        </tr>
      </tbody>
    </table>
  </PaperFrame>
</template>

<style scoped>
.book-title {
  font-size: 10.5pt;
}

th:first-child {
  width: 42%;
}
</style>
