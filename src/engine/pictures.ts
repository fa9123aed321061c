import * as z from 'zod';

/** How a PNG and a JPEG begin, in base 64. Neither can hold a script or a link, and paper takes both. */
const PICTURE = /^data:image\/(png;base64,iVBORw0KGg|jpeg;base64,\/9j\/)[A-Za-z0-9+/]*={0,2}$/;

export const pictureSchema = z.string().regex(PICTURE, 'a picture is a PNG or a JPEG, as a data: address');
