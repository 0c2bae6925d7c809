// Colour scales. Each runs one way in lightness, so it reads without its hues and in any theme.

const ORDER = [0x1f3c8c, 0x1e8796, 0x5ab45f, 0xebbe28];
const SHADE = [0xe1f0e1, 0xfcedbe, 0xf2c480, 0xb0642f, 0x522e29];

/** From dark blue at a tour's start to yellow at its end. @param {number} fraction */
export function orderRgb(fraction) {
  return blend(ORDER, fraction);
}

/** From pale green for little to dark brown for much. @param {number} fraction */
export function shadeRgb(fraction) {
  return blend(SHADE, fraction);
}

/** @param {number[]} stops @param {number} fraction */
function blend(stops, fraction) {
  const place = Math.min(Math.max(fraction, 0), 0.9999) * (stops.length - 1);
  const [from, to] = stops.slice(Math.floor(place));
  return [16, 8, 0].map((shift) => {
    const [a, b] = [(from >> shift) & 255, (to >> shift) & 255];
    return Math.round(a + (b - a) * (place % 1));
  });
}
