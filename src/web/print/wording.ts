export const sayPrint = {
  pitch: 'Play with paper and scissors. The pages are light on ink, and work in black and white.',
  edition: 'Your printer',
  paper: 'Paper',
  papers: { a4: 'A4', letter: 'US Letter' },
  large: 'Large print',
  advice: 'Print on one side, at actual size. Screens, boxes and pieces are best on card.',
  download: 'Download the PDF',
  drawing: 'Drawing…',
  done: (file: string, pages: string) => `${file} has ${pages}.`,
  unreachable: 'The fonts for printing could not be fetched. Check your connection, and try again.',
} as const;
