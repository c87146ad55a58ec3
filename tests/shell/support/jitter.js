/** A repeatable source of noise between -size and size. */
export function jitter(size) {
  let state = 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return (state / 2147483647 - 0.5) * 2 * size;
  };
}
