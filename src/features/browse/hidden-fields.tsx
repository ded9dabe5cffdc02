/** Carries the rest of a search through a form that changes one part of it. */
export function HiddenFields({ params }: { params: URLSearchParams }) {
  return [...new Map(params)].map(([name, value]) => (
    <input key={name} type="hidden" name={name} value={value} />
  ));
}
