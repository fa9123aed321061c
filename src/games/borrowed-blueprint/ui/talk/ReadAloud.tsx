import { useEffect, useRef, useState } from 'react';
import type { Seat } from '#engine';
import { Button, recall, remember } from '#ui';
import type { Act } from '../../rules/bench.ts';
import { say } from '../messages/index.ts';

const STORED_AS = 'borrowed-blueprint.read-aloud';
/** Not every browser can speak. */
const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;

const messagesIn = (acts: readonly Act[]) => acts.filter((act) => act.type === 'say');

/** An iPhone lets a page speak unasked only once it has spoken at a tap, even if it said nothing. */
const clearThroat = () => speech?.speak(new SpeechSynthesisUtterance(''));

/** A switch that has the browser say whatever the team's bots say from now on. */
export function ReadAloud({ acts, bots, lang }: { acts: readonly Act[]; bots: readonly Seat[]; lang: string }) {
  const [isOn, setOn] = useState(() => recall(STORED_AS, false));
  const heard = useRef(messagesIn(acts).length);

  useEffect(() => {
    const news = messagesIn(acts).slice(heard.current);
    heard.current += news.length;
    if (!isOn || !speech) return;
    for (const act of news) {
      if (!bots.includes(act.by)) continue;
      const utterance = new SpeechSynthesisUtterance(act.text);
      utterance.lang = lang;
      // Some voices send their text away to be spoken.
      utterance.voice = speech.getVoices().find((voice) => voice.localService && voice.lang.startsWith(lang)) ?? null;
      speech.speak(utterance);
    }
  }, [acts, bots, lang, isOn]);
  useEffect(() => {
    if (!isOn) return;
    // The switch may have been left on before a reload.
    addEventListener('click', clearThroat, { capture: true, once: true });
    return () => {
      removeEventListener('click', clearThroat, { capture: true });
      speech?.cancel();
    };
  }, [isOn]);

  function toggle() {
    if (!isOn) clearThroat();
    remember(STORED_AS, !isOn);
    setOn(!isOn);
  }

  const label = say('talk.readAloud');
  return speech && <Button icon="sound" aria-label={label} title={label} aria-pressed={isOn} onClick={toggle} />;
}
