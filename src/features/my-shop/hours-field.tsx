import { Plus, X } from 'lucide-react';
import {
  type OpeningPeriod,
  PERIODS_PER_DAY,
  WEEKDAYS,
  type Weekday,
  weekdayName,
} from '#domain/shops/opening-hours.ts';
import { IconButton } from '#src/ui/button.tsx';
import { Checkbox } from '#src/ui/checkbox.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './my-shop.module.css';

const USUAL_DAY = { opens: '09:00', closes: '19:00' };
const LUNCH = { starts: '13:00', ends: '15:00' };

interface Props {
  hours: OpeningPeriod[];
  error: string | undefined;
  onChange(hours: OpeningPeriod[]): void;
}

export function HoursField({ hours, error, onChange }: Props) {
  const t = useText();
  const { locale } = useLocale();
  const periodsOn = (day: Weekday | undefined) => hours.filter((period) => period.day === day);
  const setDay = (day: Weekday, periods: OpeningPeriod[]) =>
    onChange(WEEKDAYS.flatMap((each) => (each === day ? periods : periodsOn(each))));

  /** Most days are alike, so a newly ticked one starts as the last open one. */
  function open(day: Weekday) {
    const model = hours.length > 0 ? periodsOn(hours.at(-1)?.day) : [USUAL_DAY];
    setDay(
      day,
      model.map((period) => ({ ...period, day })),
    );
  }

  return (
    <fieldset className={styles.group}>
      <legend>{t('my-shop.hours')}</legend>
      {WEEKDAYS.map((day) => (
        <div key={day} className={styles.day}>
          <Checkbox
            label={weekdayName(day, locale)}
            checked={periodsOn(day).length > 0}
            onChange={({ target }) => (target.checked ? open(day) : setDay(day, []))}
          />
          <Periods periods={periodsOn(day)} onChange={(periods) => setDay(day, periods)} />
        </div>
      ))}
      {error && <Notice tone="danger">{error}</Notice>}
    </fieldset>
  );
}

function Periods({ periods, onChange }: { periods: OpeningPeriod[] } & Pick<Props, 'onChange'>) {
  const t = useText();
  const { locale } = useLocale();
  const [first] = periods;
  if (!first) return null;
  const day = weekdayName(first.day, locale);
  const split = () =>
    onChange([
      { ...first, closes: LUNCH.starts },
      { ...first, opens: LUNCH.ends },
    ]);
  const change = (at: number, time: Partial<OpeningPeriod>) =>
    onChange(periods.map((period, place) => (place === at ? { ...period, ...time } : period)));

  return periods.map((period, at) => (
    <div key={at} className={styles.period}>
      {(['opens', 'closes'] as const).map((end) => (
        <TextField
          key={end}
          type="time"
          label={t(`my-shop.hours.${end}`, { day })}
          hideLabel
          value={period[end]}
          onChange={({ target }) => change(at, { [end]: target.value })}
        />
      ))}
      {periods.length < PERIODS_PER_DAY && (
        <IconButton icon={Plus} label={t('my-shop.hours.split', { day })} onClick={split} />
      )}
      {at > 0 && (
        <IconButton
          icon={X}
          label={t('my-shop.hours.join', { day })}
          onClick={() => onChange([first])}
        />
      )}
    </div>
  ));
}
