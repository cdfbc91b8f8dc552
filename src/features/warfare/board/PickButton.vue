<template>
  <button type="button"><slot /></button>
</template>

<style scoped>
button {
  display: block;
  width: 100%;
  min-height: var(--control-small);
  padding: 2px 6px;
  border: 0;
  border-radius: var(--radius-small);
  background: none;
  color: inherit;
  cursor: pointer;
  font: inherit;
  outline-offset: -2px;
  text-align: left;
}

button:hover {
  background: var(--hover);
}

button[aria-pressed='true'] {
  background: var(--accent-wash);
  box-shadow: inset 3px 0 var(--accent);
}
</style>
