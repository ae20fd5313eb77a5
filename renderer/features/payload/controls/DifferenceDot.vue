<template>
  <span class="difference-dot" />
</template>

<style scoped>
/* The mark of a place where a variant differs from its base. */
.difference-dot {
  width: 7px;
  height: 7px;
  margin: 2px;
  background: var(--accent-text);
  rotate: 45deg;
}
</style>
