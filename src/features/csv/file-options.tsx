import type { CsvImport } from '#domain/csv/csv-import.ts';
import { ENCODINGS, type FileChoices } from '#domain/csv/file-choices.ts';
import { Checkbox } from '#src/ui/checkbox.tsx';
import { Select } from '#src/ui/select.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

interface Props {
  upload: CsvImport;
  onChange(choices: FileChoices): void;
}

const encodingNamed = (name: string | null) => ENCODINGS.find((each) => each === name);

export function FileOptions({ upload, onChange }: Props) {
  const t = useText();
  const { sheets, sheet, firstRowIsData } = upload;
  const encoding = encodingNamed(upload.encoding);
  const chosen = {
    ...(sheet !== null && { sheet }),
    ...(encoding && { encoding }),
    firstRowIsData,
  };
  return (
    <>
      {sheets.length > 1 && (
        <Select
          label={t('csv.sheet')}
          value={sheet ?? ''}
          onChange={({ target }) => onChange({ sheet: target.value })}
        >
          {sheets.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </Select>
      )}
      {encoding && (
        <Select
          label={t('csv.encoding')}
          hint={t('csv.encoding.hint')}
          value={encoding}
          onChange={({ target }) => onChange({ ...chosen, encoding: encodingNamed(target.value) })}
        >
          {ENCODINGS.map((name) => (
            <option key={name} value={name}>
              {t(`csv.encoding.${name}`)}
            </option>
          ))}
        </Select>
      )}
      <Checkbox
        label={t('csv.firstRowIsData')}
        checked={firstRowIsData}
        onChange={({ target }) => onChange({ ...chosen, firstRowIsData: target.checked })}
      />
    </>
  );
}
