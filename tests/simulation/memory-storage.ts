/** Web storage. Tabs share localStorage by sharing `items`. */
export function memoryStorage(onChange = () => {}, items = new Map()) {
  const change = (key, value) => {
    if (items.get(key) === value) return;
    if (value === undefined) items.delete(key);
    else items.set(key, value);
    onChange();
  };
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: change,
    removeItem: (key) => change(key, undefined),
  };
}
