/** The folding screen. It scales with the text. */
export function Emblem() {
  return (
    <svg
      viewBox="0 0 64 56"
      width="1.15em"
      height="1em"
      aria-hidden="true"
      stroke="#3a2318"
      strokeWidth="2"
      strokeLinejoin="round"
    >
      <path d="M2 4l15 6v44L2 48z" fill="#b0361d" />
      <path d="M17 10l15-6v44l-15 6z" fill="#d9583a" />
      <path d="M32 4l15 6v44l-15-6z" fill="#b0361d" />
      <path d="M47 10l15-6v44l-15 6z" fill="#d9583a" />
      <g stroke="none">
        <circle cx="32" cy="22" r="8" fill="#f0c150" />
        <path d="M3 39l7-4 7 9 8-9 7 2 8-2 7 9 8-11 6 1v13l-14 6-15-6-15 6-14-6z" fill="#3a2318" opacity=".55" />
      </g>
    </svg>
  );
}
