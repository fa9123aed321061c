/** Each cue is a few notes, in hertz. They are made on the spot, so there is nothing to download. */
const CUES = {
  turn: [587, 880],
  place: [220],
  tick: [1320],
  reveal: [392, 494, 587],
  refusal: [196, 147],
  bell: [1047, 1047, 784],
  win: [523, 659, 784, 1047],
} as const;

export type Cue = keyof typeof CUES;

const NOTE_SECONDS = 0.11;

let audio: AudioContext | null = null;
let isMuted = false;

export function setMuted(muted: boolean): void {
  isMuted = muted;
}

/** Browsers start sound only from a tap, and suspend it with the tab. */
export function keepSoundReady(): void {
  addEventListener('click', resume, { capture: true });
  document.addEventListener('visibilitychange', () => audio && !document.hidden && resume());
}

/**
 * For the tap that makes a device the room's timer, whose bell must ring through an iPhone's silent switch. That also
 * stops any music or call on the phone, so a player's own cues go on obeying the switch.
 */
export function wakeSound(): void {
  if (!isMuted && 'audioSession' in navigator) (navigator.audioSession as { type: string }).type = 'playback';
  resume();
}

function resume(): void {
  if (typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

export function hasSoundStarted(): boolean {
  return audio !== null;
}

export function playCue(cue: Cue): void {
  if (isMuted || audio?.state !== 'running') return;
  for (const [index, frequency] of CUES[cue].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2.5 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(0.14, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
