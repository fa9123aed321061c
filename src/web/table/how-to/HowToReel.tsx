import { useEffect, useState } from 'react';
import { Button } from '#ui';
import { useTable } from '../parts/index.ts';
import { say } from './messages/index.ts';
import { Slideshow } from './Slideshow.tsx';
import { positionAt, slidesOf } from './slides.ts';

const SLIDE_SECONDS = 8;

/** The next game's slides, looping in place. It draws nothing for a game that has none. */
export function HowToReel({ className }: { className?: string }) {
  const context = useTable();
  return <Reel key={context.table.game} className={className} />;
}

function Reel({ className }: { className?: string }) {
  const slides = slidesOf(useTable());
  const [seconds, setSeconds] = useState(0);
  const [isPaused, setPaused] = useState(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
  const total = slides.length * SLIDE_SECONDS;
  useEffect(() => {
    if (isPaused || total === 0) return;
    const timer = setInterval(() => setSeconds((passed) => (passed + 1) % total), 1000);
    return () => clearInterval(timer);
  }, [isPaused, total]);
  if (slides.length === 0) return null;

  const { index, part } = positionAt(seconds, total, slides.length);
  return (
    <Slideshow
      slides={slides}
      index={index}
      part={isPaused ? 1 : part}
      className={className}
      isAnnounced={isPaused}
      onPage={(page) => setSeconds(page * SLIDE_SECONDS)}
    >
      <Button
        kind="quiet"
        icon={isPaused ? 'play' : 'pause'}
        aria-label={isPaused ? say('play') : say('pause')}
        onClick={() => setPaused(!isPaused)}
      />
    </Slideshow>
  );
}
