import { useReader } from '#ui';
import { prefer, THEMES, usePreferences } from '../device/index.ts';
import { say } from '../messages/index.ts';
import { Select, Switch } from './Fields.tsx';
import { LanguageField } from './LanguageField.tsx';
import { Note } from './Page.tsx';

export function PreferenceFields() {
  const { sound, largePrint, theme } = usePreferences();
  const { language } = useReader();
  const themes = THEMES.map((value) => ({ value, label: say(`theme.${value}`) }));
  return (
    <div>
      <LanguageField value={language} onChange={(language) => prefer({ language })} />
      {language !== 'en' && <Note>{say('preferences.translated')}</Note>}
      <Switch label={say('preferences.sound')} value={sound} onChange={(sound) => prefer({ sound })} />
      <Switch
        label={say('preferences.largePrint')}
        value={largePrint}
        onChange={(largePrint) => prefer({ largePrint })}
      />
      <Select label={say('preferences.theme')} value={theme} choices={themes} onChange={(theme) => prefer({ theme })} />
    </div>
  );
}
