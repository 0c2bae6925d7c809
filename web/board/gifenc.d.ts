// The part of gifenc that is used here. It ships no types of its own.

declare module "gifenc" {
  type Pixels = Uint8Array | Uint8ClampedArray;
  type Palette = number[][];

  interface Frame {
    palette?: Palette;
    delay?: number;
    dispose?: number;
    transparent?: boolean;
    transparentIndex?: number;
  }

  export function quantize(rgba: Pixels, mostColours: number): Palette;
  export function applyPalette(rgba: Pixels, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(colours: Uint8Array, width: number, height: number, frame: Frame): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
