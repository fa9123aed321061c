import type { ImageStyle, Rect } from './kit.ts';

/** What pdfkit has read of a PNG. It is gone once the picture is in the file. */
interface ReadPng {
  palette: number[];
  transparency: { readonly indexed?: readonly number[] };
}

interface WithImages {
  openImage(address: string): { readonly image?: ReadPng | null };
}

/** pdfkit knows a picture by its address, and puts it in the file once. */
export function drawImage(pdf: PDFKit.PDFDocument, address: string, within: Rect, style: ImageStyle = {}): void {
  // It would take anything else for the path of a file.
  if (!/^data:image\/\w+;base64,\S*$/.test(address)) throw new TypeError('A picture must be a data: address.');
  const { image } = (pdf as unknown as WithImages).openImage(address);
  if (image) layOnWhite(image);
  const { x, y, width, height } = within;
  const { cover, opacity = 1 } = style;
  pdf.save().rect(x, y, width, height).clip().fillOpacity(opacity);
  pdf.image(address, x, y, { [cover ? 'cover' : 'fit']: [width, height], align: 'center', valign: 'center' });
  pdf.restore();
}

/** pdfkit garbles the see-through colours of a PNG with no alpha channel, as optimised icons often are. Paper is white. */
function layOnWhite(png: ReadPng): void {
  const { indexed = [] } = png.transparency;
  const opacityOf = (index: number) => (indexed[Math.floor(index / 3)] ?? 255) / 255;
  png.palette = png.palette.map((channel, index) => Math.round(255 - opacityOf(index) * (255 - channel)));
  png.transparency = {};
}
