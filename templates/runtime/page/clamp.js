// A number held within bounds. Should they cross, as for an empty list, the lower one stands.

function clamp(least, value, most) {
  return Math.max(least, Math.min(value, most));
}
