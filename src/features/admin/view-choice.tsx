import { Chip, ChipRow } from '#src/ui/chip.tsx';

interface Props<View extends string> {
  labels: Record<View, string>;
  value: View;
  onChange(view: NoInfer<View>): void;
}

export function ViewChoice<View extends string>({ labels, value, onChange }: Props<View>) {
  return (
    <ChipRow>
      {(Object.keys(labels) as View[]).map((view) => (
        <Chip key={view} selected={view === value} onClick={() => onChange(view)}>
          {labels[view]}
        </Chip>
      ))}
    </ChipRow>
  );
}
