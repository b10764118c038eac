import { raster, saveWebp } from './output.ts';
import { candles, cookbook, journal, mug, shirt, shirtBack, tote } from './store/products.ts';

// Their names and prices are in assets/samples/products/index.json.
const PICTURES = { shirt, 'shirt-back': shirtBack, mug, tote, journal, cookbook, candles };

export async function renderStore(): Promise<void> {
  for (const [slug, draw] of Object.entries(PICTURES))
    await saveWebp(`assets/samples/products/${slug}.webp`, raster(draw(), 1.2), 40_000);
}
