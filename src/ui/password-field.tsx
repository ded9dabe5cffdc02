import { Eye, EyeOff } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from './button.tsx';
import { TextField, type TextFieldProps } from './text-field.tsx';
import { useText } from './texts/use-text.ts';

export function PasswordField(props: Omit<TextFieldProps, 'type' | 'end'>) {
  const t = useText();
  const [visible, setVisible] = useState(false);
  return (
    <TextField
      type={visible ? 'text' : 'password'}
      autoCapitalize="none"
      spellCheck={false}
      end={
        <IconButton
          icon={visible ? EyeOff : Eye}
          label={t(visible ? 'ui.hideTyped' : 'ui.showTyped')}
          onClick={() => setVisible(!visible)}
        />
      }
      {...props}
    />
  );
}
